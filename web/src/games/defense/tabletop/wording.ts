/** The cards and the books of a real table, in words. */

import type { Sitter } from "../../contract";
import type { Event, Rolled, Turned, View } from "../types.gen";
import { capital, cardName, kindOf, playerName, words } from "../wording";

export const packName = (view: View, suit: number): string =>
  view.ledger?.packs[suit]?.name || capital(kindOf(suit).many);

/** What the players must now do, a sentence at a time. */
export function orders({ card: [suit], moving, came }: Turned, view: View): string[] {
  const t = words().table;
  if (suit === null) return [view.night.rain ? t.lightning(view.combat.lightning_cards) : t.joker];
  const [moves, comes] = [moving.small + moving.big, came.small + came.big];
  const name = packName(view, suit);
  if (!moves && !comes) return [t.nobody(name)];
  const arrival = comes ? t.comeOut(comes, came.big, t.corners[suit] ?? "") : t.noneCome;
  return moves ? [t.move(name, moves), arrival] : [`${name}:`, arrival];
}

export function rollResult({ dice, need, attack }: Rolled): string {
  const t = words().table;
  const hits = dice.filter((die) => die >= need).length;
  return attack ? t.wounds(hits) : t.shot(hits > 0);
}

export function describeBooks(event: Event, seats: Sitter[], view: View): string | null {
  const t = words().table;
  switch (event.type) {
    case "turned": {
      const reshuffled = event.reshuffled ? [words().reshuffled] : [];
      return [...reshuffled, `${cardName(event.card)}.`, ...orders(event, view)].join(" ");
    }
    case "felled":
    case "robbed": {
      const [name, pack] = [playerName(event.hero, seats, view), packName(view, event.suit)];
      if (event.type === "robbed") return t.robbed(name, pack);
      return event.big ? t.shrank(name, pack) : t.felled(name, pack);
    }
    case "undone":
      return t.undone(describeBooks(event.what, seats, view) ?? "");
    case "rolled":
      return t.rolled(event.dice, event.need, rollResult(event));
    default:
      return null;
  }
}
