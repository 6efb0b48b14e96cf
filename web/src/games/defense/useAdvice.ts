/** What the server tells a player about the hero in hand, so that the client holds no rules. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { contour } from "./board/contour";
import type { Advice } from "./board/frame";
import type { Danger, Offer, Plan, Question, Reach, Suggestion } from "./types.gen";
import type { Props } from "./useShow";

const PREVIEW_GAP_MS = 80;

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
export function usePreview({ ask }: Props): [Plan | null, (question: Question | null) => void] {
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

export function useSuggestion(props: Props, offer: Offer | undefined): Suggestion | undefined {
  const { round, heroes, monsters } = props.view;
  const hero = heroes[offer?.hero ?? -1];
  const key = [round, hero?.doing, hero?.at, hero?.shots, monsters.length].join();
  return useAnswer(props, offer && { type: "suggest", hero: offer.hero }, key);
}

interface Wishes {
  /** The move under the finger. */
  dragged: Plan | null;
  picked: number | null;
  suggestion?: Suggestion;
}

export function useAdvice(
  props: Props,
  offer: Offer | undefined,
  wishes: Wishes,
): Advice | undefined {
  const { view } = props;
  const { dragged, picked, suggestion } = wishes;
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
  const plan = dragged ?? suggestion?.plan ?? null;
  const { targets } = plan ?? offer;
  const biters = (plan ?? danger)?.biters.filter((id) => alive.has(id)) ?? [];
  const ids = targets.map(([id]) => id);
  const suggested = suggestion?.move.type === "shoot" ? suggestion.move.monster : null;
  const aimed = [picked, suggested, offer.aim].find((id) => id !== null && ids.includes(id));
  return { hero, ...zones, plan, dragged: !!dragged, targets, aimed: aimed ?? ids[0], biters };
}
