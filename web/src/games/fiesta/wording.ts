/** Events, constraints and refusals as sentences. */

import { textOf } from "../../i18n";
import type { Sitter } from "../contract";
import type { Constraint } from "./props";
import { refusalsEn, refusalsEs } from "./refusals";
import { TEXT } from "./text";
import type { Event } from "./types.gen";

export const refusals = () => textOf({ en: refusalsEn, es: refusalsEs });

export function describe(event: Event, seats: Sitter[]): string {
  const { log } = textOf(TEXT);
  const name = "seat" in event ? (seats[event.seat]?.name ?? "") : "";
  switch (event.type) {
    case "wrote":
      return log.wrote(name);
    case "skulls_passed":
      return event.tooth ? log.passed(event.tooth + 1) : log.dealt;
    case "cards_drawn":
      return log.drawn;
    case "placed":
      return event.word === null ? log.discarded(name) : log.placed(name, event.word);
    case "card_shown":
      return log.shown(event.name, event.word);
    case "tied":
      return log.tied(name);
    case "decided":
      return event.kept ? log.kept(event.name, event.word) : log.dropped(event.name);
    case "opened":
      return log.opened(event.name);
    case "told":
      return log.told(name, event.word);
    case "judged":
      return event.appeased ? log.appeased(event.name) : log.restless(event.name);
  }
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
