/** Events, waits and constraints as sentences. */

import { textOf } from "../../i18n";
import type { Sitter, Wait, WaitWords } from "../contract";
import type { Constraint } from "./props";
import { readableName } from "./reading";
import { TEXT } from "./text";
import type { Decided, Event, View } from "./types.gen";

export function describe(event: Event, seats: Sitter[], view: View): string {
  const t = textOf(TEXT);
  const { log } = t;
  const card = "name" in event ? readableName(event.name, view) : "";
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
      return log.shown(card, event.word);
    case "tied":
      return log.tied(name);
    case "decided":
      return decision({ ...event, name: card }, seats);
    case "opened":
      return log.opened(card);
    case "told":
      if (event.skipped) return log.toldForNobody(name, event.word);
      return (event.insisted ? log.insisted : log.told)(name, event.word);
    case "loved":
      return log.loved(name, event.word);
    case "judged": {
      const tone = event.person ? t.family : t.usual;
      if (event.appeased) return tone.wasFound(card);
      // Games stored before this field existed do not say which card lay there.
      const lay =
        event.card === undefined ? "" : log.lay(event.card && readableName(event.card, view));
      return `${tone.wasMissed(card)} ${lay}`;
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

/** Writing takes about half of a game, and the reveal a quarter. */
export function progress({ phase, teeth, circle }: View): { done: number; text: string } {
  const t = textOf(TEXT);
  switch (phase.type) {
    case "writing":
      return { done: phase.tooth / teeth / 2, text: t.wordOf(phase.tooth + 1, teeth) };
    case "matching":
      return {
        done: 0.5 + (0.15 * phase.draw) / phase.draws,
        text: t.drawOf(phase.draw + 1, phase.draws),
      };
    case "voting":
      return { done: 0.65 + (0.1 * phase.skull) / circle.length, text: t.voting };
    case "revealing": {
      const opened = phase.stories.length;
      return {
        done: 0.75 + (opened - 1) / circle.length / 4,
        text: t.skullOf(opened, circle.length),
      };
    }
    case "over":
      return { done: 1, text: t.allOpen };
  }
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
