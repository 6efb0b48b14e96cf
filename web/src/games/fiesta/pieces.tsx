/** The things on Fiesta's table. */

import type { ComponentChildren } from "preact";
import { useText } from "../../i18n";
import { Card, cx, Icon, Marigold, Skull, skullColour } from "../../ui";
import type { Sitter } from "../contract";
import type { Constraint, Props } from "./props";
import { TEXT } from "./text";
import type { Character } from "./types.gen";
import { demand } from "./wording";

/** Lets a style sheet shrink a long word until it fits on one line. */
export const fit = (text: string) => ({
  "--letters": Math.max(...text.split(" ").map((word) => [...word].length)),
});

interface WordSkullProps {
  word: string;
  class?: string;
  children?: ComponentChildren;
}

/** A closed skull, with a word between its teeth. */
export function WordSkull({ word, class: extra, children }: WordSkullProps) {
  return (
    <span class={cx("word-skull", extra)}>
      <Skull />
      <bdi class="word-ribbon display" style={fit(word)} translate={false}>
        {word}
      </bdi>
      {children}
    </span>
  );
}

export function CharacterCard({ card, class: extra }: { card: Character; class?: string }) {
  const t = useText(TEXT);
  return (
    <Card class={cx("character", extra)}>
      {card.young && (
        <span class="character-flower" role="img" aria-label={t.flower}>
          <Marigold size="100%" />
        </span>
      )}
      <bdi class="character-name display" style={fit(card.name)} translate={false}>
        {card.name}
      </bdi>
      {card.hint && <bdi class="character-hint">{card.hint}</bdi>}
    </Card>
  );
}

/** A card face down. It wears the skull of whoever laid it. */
export function CardBack({ by }: { by?: Sitter }) {
  return (
    <span class="card-back" style={{ "--accent": by && skullColour(by.skull) }}>
      {by ? <Skull n={by.skull} /> : <Marigold />}
    </span>
  );
}

export function Demand({ constraint, text }: { constraint: Constraint; text?: string }) {
  const icon = constraint.type === "on_theme" ? "star" : "edit";
  return (
    <p class="demand">
      <Icon name={constraint.type === "rhymes_with" ? "chat" : icon} />
      {text ?? demand(constraint)}
    </p>
  );
}

/** All of the game's constraints, as a help in reading the last words. */
export function Demands({ constraints }: { constraints: Constraint[] }) {
  const t = useText(TEXT);
  if (!constraints.length) return null;
  return (
    <div class="demands row center">
      {constraints.map((constraint, tooth) => (
        <Demand key={tooth} constraint={constraint} text={t.bound(tooth + 1, demand(constraint))} />
      ))}
    </div>
  );
}

interface CrowdProps extends Pick<Props, "seats" | "waits"> {
  /** Shown in place of who is done, once a vote has come out even. */
  votes?: (boolean | null)[] | null;
  large?: boolean;
}

/** The seats, and which of them the table still waits for. */
export function Crowd({ seats, waits, votes, large }: CrowdProps) {
  const t = useText(TEXT);
  return (
    <ul class={cx("crowd plain-list", large && "crowd-large")} style={{ "--seats": seats.length }}>
      {seats.map(({ name, skull }, seat) => {
        const vote = votes?.[seat];
        const busy = !votes && waits.some((wait) => wait.seats.includes(seat));
        const status = votes ? (vote ? t.votedYes : t.votedNo) : busy ? t.thinking : t.done;
        return (
          <li key={seat} class={cx(busy && "crowd-busy")} style={{ "--seat": seat }}>
            <Skull n={skull} label={vote === null ? name : status(name)} />
            {!busy && vote !== null && (
              <span class={cx("badge pop", vote === false && "badge-no")}>
                <Icon name={vote === false ? "close" : "check"} />
              </span>
            )}
            <bdi aria-hidden="true">{name}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
