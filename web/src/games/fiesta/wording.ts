/** Events, waits and constraints as sentences. */

import { textOf } from "../../i18n";
import type { Sitter, Wait, WaitWords } from "../contract";
import type { Constraint } from "./props";
import { TEXT } from "./text";
import type { Decided, Event, View } from "./types.gen";

export function describe(event: Event, seats: Sitter[], view: View): string {
  const t = textOf(TEXT);
  const { log } = t;
  const name = "seat" in event ? (seats[event.seat]?.name ?? "") : "";
  switch (event.type) {
    case "wrote":
      return log.wrote(name);
    case "skipped":
      return log.skipped(name);
    case "skulls_passed":
      return event.tooth ? log.passed(event.tooth + 1) : log.dealt;
    case "cards_drawn":
      return log.drawn;
    case "placed":
      if (event.word !== null) return log.placed(name, event.word);
      if (event.skipped) return log.unplayed(name);
      return (view.family ? t.family : t.usual).discarded(name);
    case "card_shown":
      return log.shown(event.name, event.word);
    case "tied":
      return log.tied(name);
    case "decided":
      return decision(event, seats);
    case "opened":
      return log.opened(event.name);
    case "told":
      if (event.skipped) return log.toldForNobody(name, event.word);
      return (event.insisted ? log.insisted : log.told)(name, event.word);
    case "judged": {
      const tone = event.person ? t.family : t.usual;
      if (event.appeased) return tone.wasFound(event.name);
      // Games stored before this field existed do not say which card lay there.
      const lay = event.card === undefined ? "" : log.lay(event.card);
      return `${tone.wasMissed(event.name)} ${lay}`;
    }
  }
}

/** What became of a card, and by whose votes. */
export function decision(decided: Omit<Decided, "type">, seats: Sitter[]): string {
  const t = textOf(TEXT);
  const { name, word, kept, votes, tie_breaker } = decided;
  const result = kept ? t.kept(name, word) : t.dropped(name, word);
  // Games stored before this field existed have no tally in their events.
  if (!votes) return result;
  if (!votes.length) return t.lastCard(name);
  const [yes = 0, no = 0] = [true, false].map((side) => votes.filter((v) => v === side).length);
  const tie = yes === no ? t.tieBroken(seats[tie_breaker ?? -1]?.name) : "";
  return [t.tally(yes, no), tie, result].filter(Boolean).join(" ");
}

export function explainWait({ id }: Wait): WaitWords | null {
  const waits: Partial<Record<string, WaitWords>> = textOf(TEXT).waits;
  return waits[id.replace(/:.*/, "")] ?? null;
}

export function demand(constraint: Constraint): string {
  const { demands, themes } = textOf(TEXT);
  switch (constraint.type) {
    case "on_theme":
      return themes[constraint.theme];
    case "first_letter":
    case "last_letter":
    case "without_letter":
      return demands[constraint.type](constraint.letter.toUpperCase());
    case "at_least":
    case "at_most":
      return demands[constraint.type](constraint.letters);
    case "rhymes_with":
      return demands.rhymes_with(constraint.word);
  }
}
