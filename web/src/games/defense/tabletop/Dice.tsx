/** Our dice, for those who have no skirmish rules of their own. */

import { Button, cx } from "../../../ui";
import { inches, useWords } from "../wording";
import type { BookProps } from "./Books";
import { rollResult } from "./wording";

export function Dice({ ledger, play, keeps }: BookProps & { keeps: boolean }) {
  const t = useWords().table;
  const { roll, rolls, bands, packs } = ledger;
  const throws = [
    ...bands.map(({ within, need }) => ({
      label: t.within(inches(within), need),
      within,
      big: false,
    })),
    { label: t.attack, within: null, big: false },
    ...(packs.some(({ out }) => out.big) ? [{ label: t.bigAttack, within: null, big: true }] : []),
  ];
  const result = (
    <p key={rolls} class="df-roll pop">
      {roll?.dice.map((die, nth) => (
        <b key={nth} class={cx("own-colours", die >= roll.need && "df-hit")}>
          {die}
        </b>
      ))}
      {roll && rollResult(roll)}
    </p>
  );
  if (!keeps) return result;
  return (
    <details class="df-tuning">
      <summary>{t.dice}</summary>
      {result}
      <div class="df-throws">
        {throws.map(({ label, within, big }) => (
          <Button
            key={label}
            small
            question={label}
            onClick={() => play({ type: "roll", within, big })}
          >
            {label}
          </Button>
        ))}
      </div>
    </details>
  );
}
