/** The heroes, with what each has left to guard. */

import { cx, Icon, Pressable, Skull, skullColour } from "../../ui";
import { times } from "../../ui/art/Layers";
import type { Sitter } from "../contract";
import { Loot } from "./Pieces";
import type { Hero, View } from "./types.gen";
import type { Turn } from "./useTurn";
import { heroName, ordinal, setting, useWords } from "./wording";

interface TeamProps {
  view: View;
  seats: Sitter[];
}

const pilesOf = (view: View, hero: number) => view.piles.filter((pile) => pile.hero === hero);

export const offeringsOf = (view: View, hero: number): number =>
  pilesOf(view, hero).reduce((sum, pile) => sum + pile.offerings, 0);

const doingOf = ({ doing }: Hero) => (doing === "down" || doing === "done" ? doing : "acting");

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

/** On a phone: one chip a hero. A seat with several picks between them here. */
export function TeamStrip({ view, seats, turn }: TeamProps & { turn: Turn }) {
  const t = useWords();
  return (
    <ul class="plain-list df-strip" aria-label={t.heroes}>
      {view.heroes.map((hero, index) => {
        const left = offeringsOf(view, index);
        const facts = [setting().count(left), t.wounds(hero.wounds), t.doing[doingOf(hero)]];
        const chip = (
          <>
            <span class="sr-only">{[heroName(index, seats), ...facts].join(", ")}</span>
            <Portrait view={view} seats={seats} index={index} />
            <span key={left} class="df-left pop" aria-hidden="true">
              <Loot theme={view.night.theme} />
              {left}
            </span>
          </>
        );
        const choosable = view.offers.length > 1 && view.offers.some((it) => it.hero === index);
        return (
          <li
            key={index}
            class={cx(index === turn.index && "df-in-hand")}
            aria-current={index === turn.index}
          >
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

/** On the TV and in the list: names, and every offering kept or lost. */
export function Roster({ view, seats }: TeamProps) {
  const t = useWords();
  return (
    <ul class="plain-list df-roster" aria-label={t.heroes}>
      {view.heroes.map((hero, index) => {
        const left = offeringsOf(view, index);
        const hurt = hero.doing === "down" ? t.doing.down : t.wounds(hero.wounds);
        return (
          <li
            key={index}
            class={cx(doingOf(hero) === "acting" && "df-lit")}
            style={{ "--colour": skullColour(seats[hero.seat]?.skull ?? 0) }}
          >
            <Portrait view={view} seats={seats} index={index} />
            <p class="df-name">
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
              {t.kills(hero.kills)} {hero.wounds > 0 && <b>{hurt}</b>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
