/** Events and awards as sentences. */

import { number, textOf } from "../../i18n";
import type { Award, Sitter } from "../contract";
import { cardName, deckName, isSpelt, kindName } from "./faces";
import { nameOf } from "./props";
import { TEXT } from "./text";
import type { Card, Code, Event, Kind, Played } from "./types.gen";

const text = () => textOf(TEXT);

const SLIPS: Kind[] = ["word", "blank", "word_mirror", "tribe_chief"];

/** Why an offer is not open, in the words that its refusal would have. */
export function reason(why: Code | null): string | undefined {
  const line = why && text().refusals[why];
  return typeof line === "string" ? line : undefined;
}

export const signed = (lives: number): string => number(lives, { signDisplay: "always" });

export const quoted = (card: Card): string =>
  isSpelt(card) ? text().quote(cardName(card)) : cardName(card);

/** What someone is said to have done. Without a card, it is the silence rule. */
export function accusation(card: Card | null, deeds = text().deeds): string {
  if (!card) return deeds.silent;
  return card.kind === "tribe_chief" ? deeds.conjugated : deeds.said(quoted(card));
}

function played(event: Played, name: (seat?: number) => string): string {
  const t = text().log;
  const { seat, card, seats, words } = event;
  const [first, second] = words.map(quoted);
  const who = event.lightning ? t.byLightning(name(seat)) : name(seat);
  if (card.word || card.kind === "tribe_chief") {
    return t.laid(who, quoted(card), seats[0] === seat ? null : name(seats[0]));
  }
  if (card.kind === "necrographic_error") return t.exchanged(who, first ?? "", second ?? "");
  if (card.kind === "remember" || card.kind === "word_remember") {
    return t.discarded(who, first ?? "", second);
  }
  if (card.kind === "transfer_life") return t.transferred(who, name(seats[0]), name(seats[1]));
  const target = first ?? (seats.length ? name(seats[0]) : undefined);
  return t.played(who, kindName(event.gift ? "gift_life" : card.kind), target);
}

export function describe(event: Event, seats: Sitter[]): string | null {
  const t = text();
  const name = (seat?: number | null) => nameOf({ seats }, seat);
  switch (event.type) {
    case "turn_began":
      return t.turnOf(name(event.seat));
    case "drew":
      return null;
    case "reshuffled":
      return t.log.reshuffled(deckName(event.deck));
    case "played":
      return played(event, name);
    case "gained": {
      const slipped = SLIPS.includes(event.source) && event.payer !== null;
      if (slipped) return t.log.gainedBySlip(name(event.seat), name(event.payer));
      return t.log.gained(name(event.seat), event.lives);
    }
    case "swapped":
      return t.log.swapped(name(event.seats[0]), name(event.seats[1]));
    case "spoke": {
      const { seat, to, quote } = event.line;
      return `${to === null ? name(seat) : t.asks(name(seat), name(to))}: ${quote.text}`;
    }
    case "asked":
      return `${t.asks(name(event.seat), name(event.to))}.`;
    case "caught":
      return t.log.caught(name(event.seat), accusation(event.word));
    case "called": {
      if (event.accused === null) return t.whoSaid(event.word ? quoted(event.word) : "");
      const by = event.caller === null ? null : name(event.caller);
      if (event.caller === event.accused) return t.log.ownedUp(name(event.accused));
      return t.accuses(by, name(event.accused), accusation(event.word));
    }
    case "cleared":
      return event.seat === null ? t.log.dropped : t.log.cleared(name(event.seat));
    case "won":
      return t.risen(name(event.seat));
    default:
      return t.log[event.type](name(event.seat));
  }
}

export function award({ code, detail }: Award): { title: string; text: string } {
  const { awards } = text();
  return awards[code as keyof typeof awards]?.(Number(detail)) ?? { title: code, text: detail };
}
