/** The game's events and figures, put into the guest's language. */

import { number, textOf, useText } from "../../i18n";
import { createStore } from "../../state";
import type { Award, Sitter } from "../contract";
import { suitOf } from "./art";
import type { About, Kind } from "./en";
import { apart, bearing, endOf, INCH, MIDDLE, type Point } from "./plane";
import { TEXT } from "./text";
import type { Card, Event, Reason, Suggestion, Theme, View } from "./types.gen";

export const JACK = 11;

/** The room asks for words without a view, so the screens leave the theme here. */
export const themeShown = createStore<Theme>("muertos");

export function useTheme(theme: Theme): void {
  if (themeShown.get() !== theme) themeShown.set(theme);
}

export const useWords = () => useText(TEXT);
export const words = () => textOf(TEXT);
export const setting = () => words().themes[themeShown.get()];
export const kindOf = (suit: number) => setting().kinds[suit] as Kind;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const inches = (length: number): string =>
  `${number(length / INCH, { maximumFractionDigits: 1 })}″`;

export const odds = (need: number): string => `${Math.round((100 * (7 - need)) / 6)}%`;

export const heading = (from: Point, to: Point) => words().bearings[bearing(from, to)] ?? "";

export const whereabouts = (at: Point): string =>
  words().from(inches(apart(MIDDLE, at)), heading(MIDDLE, at), setting().home);

/** Heroes are dealt round the seats. This is 1 for a seat's first. */
export const ordinal = (hero: number, seats: Sitter[]): number =>
  Math.floor(hero / seats.length) + 1;

export function heroName(hero: number, seats: Sitter[]): string {
  const name = seats[hero % seats.length]?.name ?? "";
  return hero < seats.length ? name : `${name} ${ordinal(hero, seats)}`;
}

/** On a real table, a hero may be someone who has no seat. Heroes and seats count alike. */
export const playerName = (hero: number, seats: Sitter[], { ledger }: View): string =>
  ledger?.names[hero] || heroName(hero, seats);

export const playerSkull = (hero: number, seats: Sitter[], { ledger }: View): number | undefined =>
  ledger?.names[hero] ? undefined : seats[hero % seats.length]?.skull;

export function cardName([suit, rank]: Card): string {
  const t = words();
  if (suit === null) return t.joker;
  return t.card(t.faces[rank - JACK] ?? String(rank), t.suits[suit] ?? "");
}

const about = ({ suit, friend }: Reason, seats: Sitter[]): About => ({
  kind: kindOf(suit ?? 0),
  friend: heroName(friend ?? 0, seats),
});

/** In the hero's own words. */
export function speech(event: Event, seats: Sitter[]): string | null {
  const t = words();
  if (event.type === "replied") return t.replies[event.response](heroName(event.caller, seats));
  const reason = "reason" in event ? event.reason : null;
  return (reason && t.says[reason.why]?.(about(reason, seats))) ?? null;
}

export const suggested = ({ reason }: Suggestion, seats: Sitter[]): string =>
  words().tips[reason.why]?.(about(reason, seats)) ?? "";

export function describe(event: Event, seats: Sitter[]): string | null {
  const t = words();
  const name = "hero" in event ? heroName(event.hero, seats) : "";
  const monster = "monster" in event ? kindOf(suitOf(event.monster)).a : "";
  switch (event.type) {
    case "reshuffled":
      return t.reshuffled;
    case "card_drawn":
      return `${cardName(event.card)}.`;
    case "lightning":
      return t.lightning(event.cards);
    case "marched":
      return t.marched(capital(kindOf(event.suit).the));
    case "attacked":
      return t.attacked(capital(monster), event.dice, name, event.wounds);
    case "fell":
      return t.fell(name);
    case "stole": {
      const theft = setting().theft(capital(monster), name);
      return typeof event.left === "number" ? `${theft} ${t.left(event.left)}` : theft;
    }
    case "came_out":
      return t.cameOut(event.monsters.length, kindOf(event.suit));
    case "got_up":
      return t.gotUp(name);
    case "heroes_called":
      return t.heroesCalled(event.round);
    case "went": {
      const [from, to] = [event.path[0] as Point, endOf(event.path)];
      const way = `${inches(apart(from, to))} ${heading(from, to)}`;
      const why = event.reason && t.goingTo[event.reason.why]?.(about(event.reason, seats));
      return event.path.length > 1 ? t.went(name, event.ran, why ? `${way}, ${why}` : way) : null;
    }
    case "stayed":
      return t.stayed[event.reason.why]?.(name, about(event.reason, seats)) ?? null;
    case "called":
      return t.calledHelp(name);
    case "replied":
      return `${name}: ${speech(event, seats)}`;
    case "took_back":
      return t.tookBack(name);
    case "shot":
      return t.shot(name, monster, event.roll, event.need);
    case "killed":
      if (typeof event.rescued !== "number") return t.killed(name, monster);
      return t.rescued(name, monster, heroName(event.rescued, seats));
    case "shrank":
      return t.shrank(capital(setting().big));
    case "cut_short": {
      const names = event.heroes.map((hero) => heroName(hero, seats));
      return event.by_clock ? t.timedOut(names) : t.skipped(names);
    }
    case "dawned":
      return t.dawn;
    default:
      return null;
  }
}

export function award({ code, detail }: Award): { title: string; text: string } {
  const { awards } = words();
  const known = awards[code as keyof typeof awards];
  return { title: known?.title ?? code, text: known?.text(Number(detail)) ?? detail };
}
