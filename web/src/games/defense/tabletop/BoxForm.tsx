/** In the lobby: the miniatures that are in the box, and the players who have no phone. */

import { useState } from "preact/hooks";
import { Stepper, TextField } from "../../../ui";
import { times } from "../../../ui/art/Layers";
import type { OptionsProps } from "../../contract";
import { SUITS } from "../art";
import { Pip, suitStyle } from "../Pieces";
import type { Miniatures, Options, Preview } from "../types.gen";
import { capital, kindOf, useWords } from "../wording";

const LONGEST_NAME = 24;
const AS_PRESET: Miniatures = { name: "", small: null, big: null };

interface NameProps {
  label: string;
  value: string;
  placeholder?: string;
  keep(name: string): void;
}

/** It is sent when the field is left, so that the server's echo cannot disturb the typing. */
function NameField({ value, keep, ...field }: NameProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function leave() {
    if (typed !== null) keep(typed);
    setTyped(null);
  }
  return (
    <div onFocusOut={leave}>
      <TextField {...field} value={value} maxLength={LONGEST_NAME} onInput={setTyped} />
    </div>
  );
}

export function BoxForm({ options, seats, preview, change }: OptionsProps<Options>) {
  const t = useWords().table;
  const { night, packs } = preview as Preview;
  if (!change) return null;
  const sets = SUITS.map((suit) => options.sets[suit] ?? AS_PRESET);
  const names = times(night.heroes).map((hero) => options.hero_names[hero] ?? "");
  const alter = (suit: number, changes: Partial<Miniatures>) =>
    change({ sets: sets.map((set, nth) => (nth === suit ? { ...set, ...changes } : set)) });
  const rename = (hero: number, name: string) =>
    change({ hero_names: names.map((old, nth) => (nth === hero ? name : old)) });
  return (
    <>
      {names.slice(seats).map((name, nth) => (
        <NameField
          key={nth}
          label={t.whoPlays(seats + nth + 1)}
          value={name}
          keep={(typed) => rename(seats + nth, typed)}
        />
      ))}
      {packs.map(({ name, waiting }, suit) => (
        <details key={suit} class="df-tuning df-box" style={suitStyle(suit)}>
          <summary class="user-text">
            <Pip suit={suit} />{" "}
            {`${name || capital(kindOf(suit).many)}: ${t.figures(waiting.small + waiting.big, waiting.big)}`}
          </summary>
          <div class="stack">
            <NameField
              label={t.setName}
              value={name}
              placeholder={capital(kindOf(suit).many)}
              keep={(typed) => alter(suit, { name: typed })}
            />
            <Stepper
              label={t.small}
              value={waiting.small}
              min={0}
              max={54}
              onChange={(small) => alter(suit, { small })}
            />
            <Stepper
              label={t.big}
              value={waiting.big}
              min={0}
              max={10}
              onChange={(big) => alter(suit, { big })}
            />
          </div>
        </details>
      ))}
    </>
  );
}
