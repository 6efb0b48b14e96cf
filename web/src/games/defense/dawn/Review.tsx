/** The night on a map: which way the thieves came, where they stole, and what to try next. */

import { Button } from "../../../ui";
import { SUITS, suitArt } from "../art";
import { Pip, suitStyle } from "../Pieces";
import { apart, between, MIDDLE, type Point, SIDE, towards } from "../plane";
import type { Theft, View } from "../types.gen";
import type { Props } from "../useShow";
import { mapAfter, VillageMap } from "../VillageMap";
import { capital, kindOf, setting, useWords } from "../wording";

/** Each suit's, clockwise from the north-west. */
const CORNERS: Point[] = [
  [0, 0],
  [SIDE, 0],
  [SIDE, SIDE],
  [0, SIDE],
];
/** An arrow stops this far from the middle, to leave the piles clear. */
const PLAZA = 720;

/** Thicker for each offering that the pack took. */
function Arrow({ suit, thefts }: { suit: number; thefts: Theft[] }) {
  const corner = CORNERS[suit] as Point;
  const from = between(corner, MIDDLE, 0.3);
  const tip = between(MIDDLE, corner, PLAZA / apart(corner, MIDDLE));
  const width = Math.min(190, 40 + 16 * thefts.length);
  const back = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const [left, right] = [-0.6, 0.6].map((turn) => towards(tip, back + turn, 160 + width));
  const d = `M${from}L${tip}M${left}L${tip}L${right}`;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke="var(--ink)" stroke-width={width + 50} />
      <path d={d} stroke={suitArt(suit).paints.main} stroke-width={width} />
    </g>
  );
}

export function Review({ view, again }: { view: View; again: Props["again"] }) {
  const t = useWords();
  const { review } = view.result ?? {};
  if (!review) return null;
  const { thefts, felled, unmet, lesson } = review;
  const by = (suit: number) => thefts.filter((theft) => theft.suit === suit);
  const pack = kindOf(unmet ?? 0).the;
  const { seed } = view.village;
  return (
    <section class="df-review stack center">
      <VillageMap village={view.village} theme={view.night.theme}>
        <svg class="df-losses" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
          {SUITS.map(
            (suit) => by(suit).length > 0 && <Arrow key={suit} suit={suit} thefts={by(suit)} />,
          )}
          {thefts.map(({ suit, at }, nth) => (
            <path
              key={nth}
              d={suitArt(suit).pip}
              transform={`translate(${at}) scale(1.5)`}
              fill={suitArt(suit).paints.main}
              stroke="var(--ink)"
              stroke-width={26}
              paint-order="stroke"
            />
          ))}
        </svg>
      </VillageMap>
      <ul class="plain-list df-took">
        {SUITS.map((suit) => (
          <li key={suit} style={suitStyle(suit)}>
            <Pip suit={suit} /> {t.took(capital(kindOf(suit).many), by(suit).length)}
          </li>
        ))}
      </ul>
      {unmet !== null && (
        <p>{t.unmet(capital(pack), setting().count(by(unmet).length), felled[unmet] ?? 0)}</p>
      )}
      <p class="df-advice">{t.advice[lesson](pack)}</p>
      <p class="df-aside">{t.options.map(seed)}</p>
      {again && (
        <div class="row">
          <Button small icon="again" onClick={() => again({ map: seed })}>
            {t.sameMap}
          </Button>
          <Button small onClick={() => again({ map: mapAfter(seed) })}>
            {t.options.reroll}
          </Button>
        </div>
      )}
    </section>
  );
}
