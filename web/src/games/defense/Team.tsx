/** The heroes, with what each has left to guard. */

import { cx, Icon, Pressable, Skull, skullColour } from "../../ui";
import { times } from "../../ui/art/Layers";
import type { Sitter } from "../contract";
import { Loot, Pip } from "./Pieces";
import { leader, offeringsLeft, offeringsOf, pilesOf } from "./score";
import type { Hero, View } from "./types.gen";
import type { Turn } from "./useTurn";
import { heroName, ordinal, setting, useWords } from "./wording";

interface TeamProps {
  view: View;
  seats: Sitter[];
}

const HEARTS = 1;

const doingOf = ({ doing }: Hero) => (doing === "down" || doing === "done" ? doing : "acting");

const isThreatened = (view: View, hero: number) =>
  view.thieves.some(([, pile]) => view.piles[pile]?.hero === hero);

function Portrait({ view, seats, index }: TeamProps & { index: number }) {
  const hero = view.heroes[index] as Hero;
  return (
    <span class={cx("df-portrait own-colours", hero.doing === "down" && "df-down")}>
      <Skull n={seats[hero.seat]?.skull} />
      {view.stage === "heroes" && hero.doing === "done" && <Icon name="check" />}
      {view.heroes.length > seats.length && <b aria-hidden="true">{ordinal(index, seats)}</b>}
    </span>
  );
}

function Hearts({ view, hero }: { view: View; hero: Hero }) {
  const lives = view.combat.wounds;
  return (
    <span class="df-hearts own-colours" role="img" aria-label={useWords().wounds(hero.wounds)}>
      {times(lives).map((life) => (
        <span key={life} class={cx(life >= lives - hero.wounds && "df-spent")}>
          <Pip suit={HEARTS} />
        </span>
      ))}
    </span>
  );
}

/** On a phone: one chip a hero. A seat with several picks between them here. */
export function TeamStrip({ view, seats, turn }: TeamProps & { turn: Turn }) {
  const t = useWords();
  const ahead = leader(view);
  return (
    <ul class="plain-list df-strip" aria-label={t.heroes}>
      {view.heroes.map((hero, index) => {
        const [left, threatened] = [offeringsOf(view, index), isThreatened(view, index)];
        const facts = [setting().count(left), threatened && t.inDanger, t.doing[doingOf(hero)]];
        const chip = (
          <>
            <span class="sr-only">
              {[heroName(index, seats), ...facts].filter(Boolean).join(", ")}
            </span>
            <Portrait view={view} seats={seats} index={index} />
            <span
              key={left}
              class={cx("df-left pop", threatened && "df-danger")}
              aria-hidden="true"
            >
              {threatened ? <Icon name="warning" /> : <Loot theme={view.night.theme} />}
              {left}
            </span>
            <Hearts view={view} hero={hero} />
            <span class="df-chip-name" aria-hidden="true" translate={false}>
              {hero.seat === ahead && <Icon name="crown" />}
              <bdi>{seats[hero.seat]?.name}</bdi>
            </span>
          </>
        );
        const choosable = view.offers.length > 1 && view.offers.some((it) => it.hero === index);
        const inHand = index === turn.index;
        return (
          <li key={index} class={cx(inHand && "df-in-hand")} aria-current={inHand}>
            {choosable ? (
              <Pressable onClick={() => turn.choose(index)}>{chip}</Pressable>
            ) : (
              <span>{chip}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** What the whole table still has. */
export function TeamTotal({ view }: { view: View }) {
  const left = offeringsLeft(view);
  return (
    <p key={left} class="df-total pop">
      <Loot theme={view.night.theme} />{" "}
      {useWords().stillSafe(left, view.piles.length * view.pile_size)}
    </p>
  );
}

/** On the TV and in the list: names, and every offering kept or lost. */
export function Roster({ view, seats }: TeamProps) {
  const t = useWords();
  return (
    <ul class="plain-list df-roster" aria-label={t.heroes}>
      {view.heroes.map((hero, index) => {
        const left = offeringsOf(view, index);
        const threatened = isThreatened(view, index);
        return (
          <li
            key={index}
            class={cx(doingOf(hero) === "acting" && "df-lit", threatened && "df-threatened")}
            style={{ "--colour": skullColour(seats[hero.seat]?.skull ?? 0) }}
          >
            <Portrait view={view} seats={seats} index={index} />
            <p class="df-name">
              {hero.seat === leader(view) && <Icon name="crown" />}{" "}
              <bdi>{heroName(index, seats)}</bdi>
            </p>
            <p class="df-heap" role="img" aria-label={setting().count(left)}>
              {times(view.pile_size * pilesOf(view, index).length).map((nth) => (
                <span key={nth} class={cx(nth >= left && "df-lost")}>
                  <Loot theme={view.night.theme} />
                </span>
              ))}
            </p>
            <p class="df-facts">
              <Hearts view={view} hero={hero} />{" "}
              {threatened ? (
                <b>{t.inDanger}</b>
              ) : hero.doing === "down" ? (
                <b>{t.doing.down}</b>
              ) : (
                t.kills(hero.kills)
              )}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
