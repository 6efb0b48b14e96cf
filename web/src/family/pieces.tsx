/** Parts of a person's story that the TV and the phones both show. */

import { useLanguage, useText } from "../i18n";
import { Marigold } from "../ui";
import { TEXT } from "./text";
import type { ChainView } from "./types.gen";
import "./pieces.css";

export function Loves({ traits }: { traits: string[] }) {
  const t = useText(TEXT);
  if (!traits.length) return null;
  return (
    <div class="loves">
      <p class="loves-title">{t.loved}</p>
      <ul class="plain-list">
        {traits.map((trait) => (
          <li key={trait}>
            <Marigold size="1em" />
            <bdi>{trait}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Chain({ chain, named }: { chain: ChainView; named?: boolean }) {
  const t = useText(TEXT);
  const day = new Date(`${chain.day}T12:00`).toLocaleDateString(useLanguage(), {
    dateStyle: "long",
  });
  return (
    <div class="kept-chain">
      <p class="loves-title">{t.playedOn(day)}</p>
      <ol class="plain-list" translate={false}>
        {[...(named ? [chain.name] : []), ...chain.words].map((word, index) => (
          <li key={index}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
