/** The board in words, for screen readers and keyboards. The whole game can be played here. */

import { useState } from "preact/hooks";
import { Button, Choice, cx } from "../../ui";
import type { Sitter } from "../contract";
import { suitOf } from "./art";
import { MonsterPicture } from "./Pieces";
import { apart, MIDDLE, type Point, placeOf, TURN, towards } from "./plane";
import { Roster } from "./Team";
import { isBlow } from "./telling";
import type { Monster, View } from "./types.gen";
import type { Props } from "./useShow";
import type { Turn } from "./useTurn";
import {
  capital,
  describe,
  heading,
  heroName,
  inches,
  kindOf,
  odds,
  setting,
  useWords,
  whereabouts,
} from "./wording";

const NEAREST = 6;
const LATEST = 4;

interface ListProps {
  view: View;
  seats: Sitter[];
  turn: Turn;
}

interface Mover {
  go(to: Point): void;
  unavailable: string | false;
}

const way = (from: Point, to: Point) => `${inches(apart(from, to))} ${heading(from, to)}`;

export function ListForm({ view, seats, turn, log, showLog }: Props & { turn: Turn }) {
  const t = useWords();
  const [walk, setWalk] = useState(true);
  const [all, setAll] = useState(false);
  const { hero, index = 0, offer } = turn;
  const here = hero?.at ?? MIDDLE;
  const unavailable = turn.idle ?? (!offer?.can_move && t.refusals.die_rolled);
  const mover = { go: (to: Point) => turn.go(to, walk), unavailable };
  const needs = new Map(offer?.targets);
  const distance = (monster: Monster) => apart(here, placeOf(monster));
  const thieves = new Map(view.thieves);
  const urgency = ([id]: Monster) => 2 * Number(needs.has(id)) + Number(thieves.has(id));
  const threats = [...view.monsters].sort(
    (a, b) => urgency(b) - urgency(a) || distance(a) - distance(b),
  );
  const paces = [
    { value: true, label: `${t.walk} ${inches(view.combat.hero_walk)}` },
    { value: false, label: `${t.run} ${inches(view.combat.hero_run)}` },
  ];
  return (
    <div class="df-list stack">
      {hero && (
        <p class="user-text">
          {t.youAre(heroName(index, seats), whereabouts(here))}{" "}
          {hero.wounds > 0 && <b class="df-danger">{t.hurt(hero.wounds)}</b>}
        </p>
      )}
      <Latest log={log} seats={seats} showLog={showLog} />
      <h2>{t.threats}</h2>
      {!threats.length && <p class="muted">{t.noThreats}</p>}
      <ul class="plain-list stack">
        {threats.slice(0, all ? undefined : NEAREST).map((monster, nth) => (
          // By place and not by id, so that the focus stays put when a monster falls.
          <Threat key={nth} {...{ view, turn, monster, mover }} need={needs.get(monster[0])} />
        ))}
      </ul>
      {!all && threats.length > NEAREST && (
        <Button small kind="quiet" onClick={() => setAll(true)}>
          {t.showAll(threats.length)}
        </Button>
      )}
      {hero && <h2>{t.move}</h2>}
      {hero && <Choice label={t.pace} hideLabel options={paces} value={walk} onChange={setWalk} />}
      {hero && <Ways {...{ view, seats, turn, mover }} />}
      <h2>{t.heroes}</h2>
      <Roster view={view} seats={seats} />
    </div>
  );
}

/** The last few dice and cards, and every loss since the heroes last had the board. */
function Latest({ log, seats, showLog }: Pick<Props, "log" | "seats" | "showLog">) {
  const t = useWords();
  const told = log.filter(({ event }) => !["went", "marched"].includes(event.type));
  const calls = told.filter(({ event }) => event.type === "heroes_called");
  const since = calls[calls.length - 2]?.id ?? 0;
  const shown = told.filter(
    ({ id, event }, nth) => nth >= told.length - LATEST || (id > since && isBlow(event)),
  );
  return (
    <section class="df-latest">
      <div class="row spread">
        <h2>{t.latest}</h2>
        <Button small kind="quiet" onClick={showLog}>
          {t.wholeLog}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="plain-list user-text" tabIndex={0} aria-label={t.latest}>
        {shown.reverse().map(({ id, event }) => (
          <li key={id} class={cx(isBlow(event) && "df-danger")}>
            {describe(event, seats)}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface ThreatProps extends Omit<ListProps, "seats"> {
  monster: Monster;
  need?: number;
  mover: Mover;
}

function Threat({ view, turn, monster, need, mover }: ThreatProps) {
  const t = useWords();
  const [id, , , life] = monster;
  const { hero, advice } = turn;
  const [here, there] = [hero?.at ?? MIDDLE, placeOf(monster)];
  const name = life > view.night.hits ? setting().big : kindOf(suitOf(id)).a;
  const where = hero ? way(here, there) : whereabouts(there);
  const warnings = [
    advice?.biters.includes(id) && t.canBite,
    view.thieves.some(([thief]) => thief === id) && t.willSteal,
  ].filter(Boolean);
  const about = { "aria-describedby": `df-threat-${id}` };
  return (
    <li class="df-threat">
      <MonsterPicture theme={view.night.theme} suit={suitOf(id)} />
      <p id={about["aria-describedby"]}>
        {[capital(name), where].join(", ")} <b class="df-danger">{warnings.join(", ")}</b>
      </p>
      {hero && (
        <div class="row">
          <Button small {...about} unavailable={turn.idle} onClick={() => turn.shoot(id)}>
            {need ? t.fireAt(odds(need)) : capital(t.noShot)}
          </Button>
          <Button
            small
            class="df-approach"
            {...about}
            unavailable={mover.unavailable}
            onClick={() => turn.meet(id)}
          >
            {t.approach}
          </Button>
        </div>
      )}
    </li>
  );
}

function Ways({ view, seats, turn, mover }: ListProps & { mover: Mover }) {
  const t = useWords();
  const { at, start } = turn.hero ?? { at: MIDDLE, start: MIDDLE };
  const friends = view.heroes.map((hero, index) => ({ to: hero.at, name: heroName(index, seats) }));
  const piles = view.piles.flatMap(({ at: to, hero, offerings }) =>
    offerings ? [{ to, name: t.pileOf(heroName(hero, seats)) }] : [],
  );
  const places = [...piles, ...friends.filter((_, index) => index !== turn.index)];
  const step = (to: Point) => ({ unavailable: mover.unavailable, onClick: () => mover.go(to) });
  return (
    <>
      <div class="row">
        {t.bearings.map((name, nth) => (
          <Button
            key={name}
            small
            {...step(towards(start, ((nth - 2) * TURN) / 8, view.combat.hero_run))}
          >
            {capital(name)}
          </Button>
        ))}
      </div>
      {places.map(({ to, name }, nth) => (
        <Button key={nth} small kind="quiet" class="user-text" {...step(to)}>
          {[t.goTo(name), way(at, to)].join(", ")}
        </Button>
      ))}
    </>
  );
}
