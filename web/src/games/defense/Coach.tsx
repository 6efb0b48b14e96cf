/** A first game is taught on the board, a step at a time, each when it first matters. */

import { useEffect } from "preact/hooks";
import { useStore } from "../../state";
import { Button, readHints, wantsHints } from "../../ui";
import { nearest, type Point, placeOf, SIDE } from "./plane";
import type { View } from "./types.gen";
import type { Turn } from "./useTurn";
import { useWords } from "./wording";

const STEPS = ["thief", "fire", "meet", "finish", "move"] as const;
/** A step that went by faster than this cannot have been read, so it comes again. */
const READING_MS = 1500;

type Step = (typeof STEPS)[number];

export interface Coaching {
  step: Step;
  pointer?: Point;
}

const hintOf = (step: Step) => `defense.coach.${step}`;

function learn(steps: readonly Step[]): void {
  readHints.set([...new Set([...readHints.get(), ...steps.map(hintOf)])]);
}

/** The steps that suit the moment, most pressing first. */
function due(view: View, { advice, hero, offer }: Turn): Coaching[] {
  if (!advice || !hero || !offer) return [];
  const aimed = view.monsters.find(([id]) => id === advice.aimed);
  const prey = nearest(view.monsters, placeOf, hero.at, 2 * SIDE);
  const thief = view.monsters.find(([id]) => view.thieves.some(([it]) => it === id));
  const warning: Coaching[] = thief ? [{ step: "thief", pointer: placeOf(thief) }] : [];
  if (aimed && offer.targets.length) return [{ step: "fire", pointer: placeOf(aimed) }, ...warning];
  if (hero.doing !== "ready") return [{ step: "finish" }];
  if (!prey) return [{ step: "move", pointer: hero.at }];
  return [{ step: "meet", pointer: placeOf(prey) }, ...warning];
}

/** A step is learnt by doing it, or by leaving it behind. */
export function useCoach(view: View, turn: Turn, active: boolean): Coaching | undefined {
  const [read, wanted] = [useStore(readHints), useStore(wantsHints)];
  const steps = wanted && active && !turn.suggesting ? due(view, turn) : [];
  const coaching = steps.find(({ step }) => !read.includes(hintOf(step)));
  const step = coaching?.step;
  useEffect(() => {
    if (!step) return;
    const since = Date.now();
    return () => Date.now() - since > READING_MS && learn([step]);
  }, [step, turn.hero?.shots]);
  return coaching;
}

export function Coach({ step }: Coaching) {
  const t = useWords();
  return (
    <div key={step} class="df-coach rise" role="note">
      <p>{t.coach[step]}</p>
      <Button small kind="quiet" onClick={() => learn(STEPS)}>
        {t.skipCoach}
      </Button>
    </div>
  );
}
