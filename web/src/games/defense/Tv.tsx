/** The table from the sofa: the heroes, the whole board, and the cards. */

import { useMemo } from "preact/hooks";
import { cx } from "../../ui";
import { Board } from "./board/Board";
import { Camera } from "./board/camera";
import { Dawn } from "./Dawn";
import { cardsTold, DeckCount, Drawn } from "./Deck";
import { Log } from "./Log";
import { PlayingCard } from "./Pieces";
import { Roster } from "./Team";
import type { Props, Staged } from "./useShow";
import { useWords } from "./wording";

export function Tv({ staged, seats, outcome }: Props & { staged: Staged }) {
  const t = useWords();
  const camera = useMemo(() => new Camera(), []);
  const { told } = staged.scene;
  const { round } = cardsTold(staged);
  const turned = staged.told.filter(({ event }) => event.type === "card_drawn").at(-1);
  return (
    <div class="df-tv">
      <div class={cx("df-wing", told.heroes.length < 5 && "df-roomy")}>
        <Roster view={told} seats={seats} />
        <Log told={staged.told} seats={seats} />
      </div>
      <Board scene={staged.scene} camera={camera} label={t.round(round)} tv>
        <div class="df-lightning" ref={staged.sky} />
        {turned?.live && turned.event.type === "card_drawn" && (
          <div key={turned.id} class="df-turned" aria-hidden="true">
            <PlayingCard card={turned.event.card} theme={told.night.theme} />
          </div>
        )}
        {told.result && <Dawn view={told} seats={seats} outcome={outcome} />}
      </Board>
      <div class="df-wing">
        <h2>{t.round(round)}</h2>
        <Drawn staged={staged} />
        <h3>{t.deck}</h3>
        <DeckCount view={told} />
      </div>
    </div>
  );
}
