/** A player's turn: the hero in hand, the server's advice about it, and the moves it can make. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDraft } from "../../state";
import { toast, useQuestion } from "../../ui";
import { contour } from "./board/contour";
import { type Advice, BODY, bodyAt } from "./board/frame";
import type { Hands } from "./board/gestures";
import { nearest, onBoard, type Point } from "./plane";
import type { Danger, Hero, Monster, Move, Offer, Plan, Question, Reach } from "./types.gen";
import type { Props } from "./useShow";
import { words } from "./wording";

/** How far a thumb may miss a figure by, in pixels. */
const THUMB = 26;
const PREVIEW_GAP_MS = 80;

export interface Turn {
  /** The hero in hand, even while it cannot act. */
  index?: number;
  hero?: Hero;
  offer?: Offer;
  advice?: Advice;
  hands: Hands;
  pinging: boolean;
  /** Why there is no moving or shooting just now, if there is none. */
  idle: string | null;
  choose(hero: number): void;
  play(move: Move): void;
  go(to: Point, walk?: boolean): void;
  aim(monster: number): void;
  shoot(monster: number): void;
  togglePing(): void;
  callHelp(): void;
}

export const placeOf = ([, x, y]: Monster): Point => [x, y];

/** The answer to a question, asked anew when its key changes, or at each step until it comes. */
function useAnswer<T>(
  { ask, view }: Props,
  question: Question | undefined,
  key: string,
): T | undefined {
  const [kept, keep] = useState<{ key: string; answer: T }>();
  const full = question && JSON.stringify(question) + key;
  useEffect(() => {
    let wanted = true;
    if (full && kept?.key !== full) {
      ask(question).then((answer) => wanted && answer && keep({ key: full, answer: answer as T }));
    }
    return () => {
      wanted = false;
    };
  }, [full, ask, view]);
  return kept && kept.key === full ? kept.answer : undefined;
}

/** Follows a finger with one question at a time, always about where it is now. */
function usePreview({ ask }: Props): [Plan | null, (question: Question | null) => void] {
  const [plan, setPlan] = useState<Plan | null>(null);
  const state = useRef({ wanted: null as Question | null, asking: false }).current;
  async function consider(question: Question | null) {
    state.wanted = question;
    if (!question) setPlan(null);
    if (state.asking) return;
    state.asking = true;
    for (let asked = null; state.wanted && state.wanted !== asked; ) {
      asked = state.wanted;
      const pause = new Promise((resume) => setTimeout(resume, PREVIEW_GAP_MS));
      const answer = await ask(asked);
      if (state.wanted) setPlan(answer as Plan | null);
      await pause;
    }
    state.asking = false;
  }
  return [plan, consider];
}

function useAdvice(
  props: Props,
  offer: Offer | undefined,
  plan: Plan | null,
  picked: number | null,
): Advice | undefined {
  const { view } = props;
  const hero = offer?.hero ?? 0;
  const [round, at] = [String(view.round), view.heroes[hero]?.at];
  const reach = useAnswer<Reach>(
    props,
    offer?.can_move ? { type: "survey", hero } : undefined,
    round,
  );
  const danger = useAnswer<Danger>(props, offer && { type: "scout", hero }, `${round} ${at}`);
  const { hero_walk, hero_run } = view.combat;
  const zones = useMemo(
    () => reach && { walk: contour(reach, hero_walk), run: contour(reach, hero_run) },
    [reach, hero_walk, hero_run],
  );
  if (!offer) return undefined;
  const alive = new Set(view.monsters.map(([id]) => id));
  const { targets } = plan ?? offer;
  const thieves = danger?.thieves.filter((id) => alive.has(id)) ?? [];
  const biters = (plan ?? danger)?.biters.filter((id) => alive.has(id)) ?? [];
  const ids = targets.map(([id]) => id);
  const aimed = ids.find((id) => id === picked) ?? ids.find((id) => thieves.includes(id)) ?? ids[0];
  return { hero, ...zones, plan, targets, aimed, biters, thieves };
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
  const [plan, consider] = usePreview(props);
  const mine = view.heroes.flatMap((hero, index) => (hero.seat === seat ? [index] : []));
  const offer = offers.find(({ hero }) => hero === chosen) ?? offers[0];
  const index = offer?.hero ?? mine[0];
  const hero = view.heroes[index ?? -1];
  const [picked, aim] = useDraft<number | null>(`aim ${view.round} ${index}`, null);
  const advice = useAdvice(props, offer, offer?.can_move ? plan : null, picked);
  // A friend's kill can end this hero's turn, and so put the next in hand.
  useQuestion(String(offer?.hero));
  const idle = offer ? null : idleness(props, hero);

  const play = (move: Move) => props.play(move, { wait: waits[0]?.id });
  const shoot = (monster: number) => offer && play({ type: "shoot", hero: offer.hero, monster });
  const go = (to: Point, walk = false) =>
    offer && play({ type: "go", hero: offer.hero, to: onBoard(to), walk });
  const ping = (at: Point, help: boolean) => ask({ type: "ping", at: onBoard(at), help });
  const standing = (it: Offer) => view.heroes[it.hero]?.at as Point;
  const held = useRef(0);

  /** Nothing that a tap does is final: only Fire rolls a die. */
  function tap(at: Point, pixel: number) {
    setPinging(false);
    if (pinging) return ping(at, false);
    if (!offer) return hero && idle && toast(idle);
    // While the hero can move, the ground right beside a monster must stay within reach.
    const slack = offer.can_move ? BODY : Math.max(BODY, THUMB * pixel);
    const figures = [
      ...offers.map((it) => ({ at: standing(it), touch: () => choose(it.hero) })),
      ...view.monsters.map((it) => ({ at: placeOf(it), touch: () => touch(it) })),
    ];
    const figure = nearest(figures, (it) => bodyAt(it.at), at, slack);
    if (figure) figure.touch();
    else go(at);
  }

  function touch(monster: Monster) {
    if (offer?.targets.some(([id]) => id === monster[0])) aim(monster[0]);
    else go(placeOf(monster));
  }

  const hands: Hands = {
    grab(at, pixel) {
      const movable = offers.filter(({ can_move }) => can_move);
      const taken = nearest(
        movable,
        (it) => bodyAt(standing(it)),
        at,
        Math.max(110, THUMB * pixel),
      );
      held.current = taken?.hero ?? 0;
      return taken && standing(taken);
    },
    drag(to) {
      choose(held.current);
      consider({ type: "consider", hero: held.current, to: onBoard(to) });
    },
    async drop(to) {
      if (to) await play({ type: "go", hero: held.current, to: onBoard(to) });
      consider(null);
    },
    tap,
  };

  return {
    ...{ index, hero, offer, advice, hands, pinging, idle, choose, play, go, aim, shoot },
    togglePing: () => setPinging(!pinging),
    callHelp: () => hero && ping(hero.at, true),
  };
}
