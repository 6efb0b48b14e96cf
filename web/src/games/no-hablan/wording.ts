/** Events and awards as sentences. */

import { number, textOf } from "../../i18n";
import type { Award, Sitter } from "../contract";
import { cardName, deckName, isSpelt, kindName, WINNING_LIVES } from "./faces";
import { nameOf } from "./props";
import { TEXT } from "./text";
import type { Called, Card, Code, Event, Gained, Kind, Played, View } from "./types.gen";

const text = () => textOf(TEXT);

type Namer = (seat?: number | null) => string;

const SLIPS: Kind[] = ["word", "blank", "word_mirror", "tribe_chief"];

/** Why an offer is not open, in the words that its refusal would have. */
export function reason(why: Code | null): string | undefined {
  const line = why && text().refusals[why];
  return typeof line === "string" ? line : undefined;
}

export const signed = (lives: number): string => number(lives, { signDisplay: "always" });

/** In lives. */
export function changeOf(event: Event): number {
  if (event.type === "lives_set") return event.change;
  return event.type === "gained" ? event.lives : event.type === "lost" ? -1 : 0;
}

export const quoted = (card: Card): string =>
  isSpelt(card) ? text().quote(cardName(card)) : cardName(card);

/** What someone is said to have done. Without a card, it is the silence rule. */
export function accusation(card: Card | null, deeds = text().deeds): string {
  if (!card) return deeds.silent;
  return card.kind === "tribe_chief" ? deeds.conjugated : deeds.said(quoted(card));
}

function played(event: Played, name: Namer): string {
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
  if (event.gift) return t.gifted(who, kindName(card.kind), name(seats[0]));
  const target = first ?? (seats.length ? name(seats[0]) : undefined);
  return t.played(who, kindName(card.kind), target);
}

/** With real cards, whoever taps a card in need not be the one who played it. */
function tappedIn(event: Played, name: Namer): string {
  const t = text().log;
  const { card, seats } = event;
  if (card.word || card.kind === "tribe_chief") return t.carries(name(seats[0]), quoted(card));
  return played({ ...event, seats: [] }, () => t.someone);
}

function gained({ seat, lives, source, payer }: Gained, name: Namer): string {
  const t = text().log;
  if (SLIPS.includes(source) && payer !== null) return t.gainedBySlip(name(seat), name(payer));
  if (source === "steal_life" && payer === null) return t.gainedUnstolen(name(seat));
  return source === "eternal_rest" ? t.regained(name(seat)) : t.gained(name(seat), lives);
}

function called({ caller, accused, word }: Called, name: Namer): string {
  const t = text();
  if (accused === null) return t.whoSaid(word ? quoted(word) : "");
  if (caller === accused) return t.log.ownedUp(name(accused));
  return t.accuses(caller === null ? null : name(caller), name(accused), accusation(word));
}

export function describe(event: Event, seats: Sitter[], view: View): string | null {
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
      return view.house.real_cards ? tappedIn(event, name) : played(event, name);
    case "lives_set":
      return t.log.livesSet(
        name(event.by),
        event.by === event.seat ? null : name(event.seat),
        event.lives,
      );
    case "missed_turn":
      return (event.excused ? t.log.skipped : t.log.timedOut)(name(event.seat));
    case "gained":
      return gained(event, name);
    case "lost":
      if (event.source === null) return t.log.lostBySilence(name(event.seat));
      return (event.source === "mirror" ? t.log.lostByMirror : t.log.lost)(name(event.seat));
    case "spared":
      return (event.lives ? t.log.isSafe : t.log.hasNone)(name(event.seat));
    case "swapped":
    case "swap_cancelled":
      return t.log[event.type](name(event.seats[0]), name(event.seats[1]));
    case "spoke": {
      const { seat, to, quote } = event.line;
      return `${to === null ? name(seat) : t.asks(name(seat), name(to))}: ${quote.text}`;
    }
    case "asked":
      return `${t.asks(name(event.seat), name(event.to))}.`;
    case "unanswered":
      return t.unanswered(name(event.seat), name(event.asker));
    case "forgave":
      return t.log.forgave(name(event.seat), name(event.to));
    case "kept_silent":
      return (event.timed_out ? t.log.silentTooLong : t.log.kept_silent)(name(event.seat));
    case "caught":
      return t.log.caught(name(event.seat), accusation(event.word));
    case "called":
      return called(event, name);
    case "disputed":
      return (event.unanswered ? t.log.noPlea : t.log.disputed)(name(event.seat));
    case "voted":
      return t.log.voted(name(event.accused), event.ayes, event.noes, event.missing);
    case "cleared":
      if (event.seat === null) return t.log.dropped;
      return (event.lapsed ? t.log.lapsed : t.log.cleared)(name(event.seat));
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

export function progress({ lives, house }: View): { done: number; text: string } {
  const most = Math.max(...lives);
  const leaders = house.players.filter((_, seat) => lives[seat] === most).map(({ name }) => name);
  const leader = leaders.length === 1 ? leaders[0] : undefined;
  return { done: most / WINNING_LIVES, text: text().standing(most, leader) };
}
