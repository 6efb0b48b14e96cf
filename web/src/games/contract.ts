/** What a game's folder gives to the room, and what the room gives to it. */

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language, Text } from "../i18n";
import type { Refusal } from "../net/link";
import type { Refusals } from "../net/refusals";
import type { Entry, Wait } from "../net/session";
import type { Award, Outcome, Sitter } from "../net/types.gen";

export type { Details, Refusals } from "../net/refusals";
export type { Award, Entry, Outcome, Refusal, Sitter, Wait };

/** The default export of `cover.tsx`. It is part of the first page, so keep it small. */
export interface Cover {
  /** Its place on the shelf. */
  order: number;
  title: string;
  blurb: Text<string>;
  minutes: number;
  accent: string;
  /** How many bots join someone who plays alone. */
  soloBots: number;
  /** Options that suit this many people, set when the host first picks the game. */
  suggest?(people: number): Record<string, unknown>;
  /** A square picture that fills its box. */
  Art: ComponentType;
}

export interface TableProps<View = unknown, Move = unknown, Event = unknown> {
  view: View;
  /** Null on a TV and for spectators. */
  seat: number | null;
  seats: Sitter[];
  /** The match's events, oldest first: up to 2,000 of them. See `useEvents`. */
  log: Entry<Event>[];
  waits: Wait[];
  outcome: Outcome | null;
  /** The language of the game's words, which need not be the guest's. */
  language: Language;
  tv: boolean;
  /** This screen may move a show along: the host's, or any player's while the host is away. */
  leads: boolean;
  /** This guest has a helping hand: show the one thing to do, and little else. */
  assisted: boolean;
  /** In a replay, where moves and questions go nowhere. */
  replay: boolean;
  /** Gives the refusal, if any, and shows it unless `quiet`. */
  play(move: Move, how?: { wait?: string; quiet?: boolean }): Promise<Refusal | null>;
  /** For whoever leads: moves a show along. */
  skip(wait: string): void;
  /** Opens the log, on a phone. */
  showLog(): void;
  /** At the ending, starts the next game with these options changed. Null for all but the host. */
  again: ((options: Record<string, unknown>) => void) | null;
  /** Gives the game's answer, or null if there is none. */
  ask(question: unknown): Promise<unknown>;
  /** Returns the way to stop listening. */
  onSignal(listener: (seat: number, signal: unknown) => void): () => void;
}

export interface OptionsProps<Options = unknown> {
  options: Options;
  /** How many would sit down now, and never fewer than the game needs. */
  seats: number;
  /** How many of those are not bots. */
  people: number;
  preview: unknown;
  /** Null for all but the host. */
  change: ((options: Partial<Options>) => void) | null;
  tv: boolean;
}

export interface Lesson {
  art: ComponentChildren;
  title: string;
  text: string;
}

/** What a wait is for. */
export interface WaitWords {
  /** Two or three words, for whoever is awaited: "Vote". */
  yours: string;
  /** A few words, for everyone: "The vote on Beto". */
  about: string;
  /** A sentence, for the host: "Missing votes count as innocent." */
  ifSkipped: string;
}

/** The default export of `index.ts`. Its functions speak the guest's language, by `textOf`. */
export interface GameModule<Options = unknown, View = unknown, Move = unknown, Event = unknown> {
  /** Fills the page under the room's bar. Once there is an outcome, it shows the ending. */
  Table: ComponentType<TableProps<View, Move, Event>>;
  /** The lobby's form. On a TV: only what is worth a look, such as a map, or nothing. */
  Options: ComponentType<OptionsProps<Options>>;
  /** Three or four illustrated lines, for someone who has never seen the game. */
  intro(): Lesson[];
  /** It teaches a first game on its own table, so the introduction does not open by itself. */
  coached?: boolean;
  /** The rest of the rules, shown under the introduction. */
  Rules: ComponentType;
  /** An event as a line for the log and for screen readers, or null to leave it out. */
  describe(event: Event, seats: Sitter[], viewNow: View): string | null;
  /** Its line is a heading in the log, as for a new round. */
  opensChapter?(event: Event): boolean;
  /** Its line is set small in the log, so that what matters stands out. */
  isMinor?(event: Event): boolean;
  /** The bar tells of the most pressing wait, and the host's sheet of them all. */
  explainWait?(
    wait: Wait,
    table: Pick<TableProps<View>, "view" | "seats" | "seat">,
  ): WaitWords | null;
  /** For the TV's view of several tables: how far along it is, from 0 to 1, and in a few words. */
  progress?(view: View): { done: number; text: string };
  /** A TV that shows several tables cuts to this one. */
  isBigMoment?(event: Event): boolean;
  refusals(): Refusals<string>;
  /** How it ended, in a line, for the altar. */
  verdict(outcome: Outcome, seats: Sitter[]): string;
  award(award: Award): { title: string; text: string };
  /** The table needs the whole screen: no papel picado, and no limit on its width. */
  bare?: boolean;
}

/** Calls back once with each batch of events that happens while the screen is watching. */
export function useEvents<Event>(log: Entry<Event>[], stage: (events: Event[]) => void): void {
  const staged = useRef(0);
  useEffect(() => {
    const fresh = log.filter((entry) => entry.live && entry.id > staged.current);
    staged.current = log[log.length - 1]?.id ?? staged.current;
    if (fresh.length) stage(fresh.map((entry) => entry.event));
  });
}
