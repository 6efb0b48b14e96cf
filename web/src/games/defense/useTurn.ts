/** A player's turn: the hero in hand, and the moves that it can make. */

import { useRef, useState } from "preact/hooks";
import { useDraft } from "../../state";
import { toast, useQuestion } from "../../ui";
import { type Advice, BODY, bodyAt, growthAt } from "./board/frame";
import type { Hands } from "./board/gestures";
import { apart, INCH, nearest, onBoard, type Point, placeOf } from "./plane";
import type { Hero, Monster, Move, Offer, Suggestion } from "./types.gen";
import { useAdvice, usePreview, useSuggestion } from "./useAdvice";
import type { Props } from "./useShow";
import { words } from "./wording";

/** How far a thumb may miss a figure by, in pixels. */
const THUMB = 26;

export interface Turn {
  /** The hero in hand, even while it cannot act. */
  index?: number;
  hero?: Hero;
  offer?: Offer;
  advice?: Advice;
  hands: Hands;
  pinging: boolean;
  suggesting: boolean;
  suggestion?: Suggestion;
  /** The player's heroes that will take their next turn unasked. */
  away: number[];
  /** Why there is no moving or shooting just now, if there is none. */
  idle: string | null;
  choose(hero: number): void;
  play(move: Move): void;
  go(to: Point, walk?: boolean): void;
  meet(monster: number): void;
  shoot(monster: number): void;
  finish(hero: number | null, watch?: boolean): void;
  halt(): void;
  togglePing(): void;
  toggleSuggesting(): void;
  callHelp(): void;
}

function idleness({ view }: Props, hero: Hero | undefined): string {
  const { refusals } = words();
  if (hero?.doing === "down") return refusals.hero_down;
  return view.stage === "heroes" ? refusals.turn_ended : refusals.not_now;
}

export function useTurn(props: Props): Turn {
  const { view, seat, waits, ask } = props;
  const offers = props.replay ? [] : view.offers;
  const [chosen, choose] = useDraft<number | null>("hero", null);
  const [pinging, setPinging] = useState(false);
  const [preview, consider] = usePreview(props);
  const mine = view.heroes.flatMap((hero, index) => (hero.seat === seat ? [index] : []));
  const offer = offers.find(({ hero }) => hero === chosen) ?? offers[0];
  const index = offer?.hero ?? mine[0];
  const hero = view.heroes[index ?? -1];
  const [picked, pick] = useDraft<number | null>(`aim ${view.round} ${index}`, null);
  const [asked, suggest] = useDraft("suggesting", false);
  const suggesting = asked || props.assisted;
  const suggestion = useSuggestion(props, suggesting ? offer : undefined);
  const dragged = offer?.can_move ? preview : null;
  const advice = useAdvice(props, offer, { dragged, picked, suggestion });
  // A friend's kill can end this hero's turn, and so put the next in hand.
  useQuestion(String(offer?.hero));
  const idle = offer ? null : idleness(props, hero);
  const away = mine.filter((it) => view.heroes[it]?.errand && view.heroes[it]?.doing === "done");

  const play = (move: Move) => props.play(move, { wait: waits[0]?.id });
  const send = (hero: number, to: Point) => play({ type: "send", hero, to: onBoard(to) });
  const meet = (monster: number) => offer && play({ type: "meet", hero: offer.hero, monster });
  const standing = (it: Offer) => view.heroes[it.hero]?.at as Point;
  const held = useRef(0);

  function go(to: Point, walk = false) {
    if (!offer) return;
    const { hero } = offer;
    if (walk) play({ type: "go", hero, to: onBoard(to), walk, reason: null, finish: false });
    else send(hero, to);
  }

  function touch([monster]: Monster, { hero, targets, can_move }: Offer) {
    if (can_move && !targets.some(([id]) => id === monster)) return meet(monster);
    // It is picked at once, so that Fire need not wait for a slow link.
    pick(monster);
    return play({ type: "aim", hero, monster });
  }

  /** Nothing that a tap does is final: only Fire rolls a die. */
  function tap(at: Point, pixel: number) {
    setPinging(false);
    if (pinging) return ask({ type: "ping", at: onBoard(at), help: false });
    if (!offer) return hero && idle && toast(idle);
    const growth = growthAt(pixel);
    // Where the hero could stand, the ground right beside a monster must stay within reach.
    const walkable = offer.can_move && apart(at, hero?.start ?? at) < view.combat.hero_run + INCH;
    const slack = Math.max(BODY * growth, walkable ? 0 : THUMB * pixel);
    const figures = [
      ...offers.map((it) => ({ at: standing(it), touch: () => choose(it.hero) })),
      ...view.monsters.map((it) => ({ at: placeOf(it), touch: () => touch(it, offer) })),
    ];
    const figure = nearest(figures, (it) => bodyAt(it.at, growth), at, slack);
    if (figure) figure.touch();
    else go(at);
  }

  const hands: Hands = {
    grab(at, pixel) {
      const movable = offers.filter(({ can_move }) => can_move);
      const body = (it: Offer) => bodyAt(standing(it), growthAt(pixel));
      const taken = nearest(movable, body, at, Math.max(110, THUMB * pixel));
      held.current = taken?.hero ?? 0;
      return taken && standing(taken);
    },
    drag(to) {
      choose(held.current);
      consider({ type: "consider", hero: held.current, to: onBoard(to) });
    },
    async drop(to) {
      if (to) await send(held.current, to);
      consider(null);
    },
    tap,
  };

  return {
    ...{ index, hero, offer, advice, hands, pinging, suggesting, suggestion, away, idle },
    ...{ choose, play, go, meet },
    shoot: (monster) => offer && play({ type: "shoot", hero: offer.hero, monster }),
    finish: (hero, watch = false) => play({ type: "end_turn", hero, watch, reason: null }),
    halt: () => Promise.all(away.map((hero) => props.play({ type: "halt", hero }))),
    togglePing: () => setPinging(!pinging),
    toggleSuggesting: () => suggest(!suggesting),
    callHelp: () => index !== undefined && props.play({ type: "call", hero: index }),
  };
}
