/** Keeps the focus on the likeliest next step, so that a turn takes a few keys and no hunting. */

import { useEffect, useRef } from "preact/hooks";
import type { Turn } from "./useTurn";

/** A shot that needs more than this is seldom worth standing still for. */
const FAIR_SHOT = 5;

const FOLLOWING = { go: ".df-go", shoot: ".df-fire", end_turn: ".df-done" };

function nextStep({ offer, hero, suggesting, suggestion }: Turn): string[] {
  if (suggesting) return suggestion ? [".df-next", FOLLOWING[suggestion.move.type]] : [];
  const need = offer?.targets[0]?.[1];
  if (hero?.doing !== "ready") return [need ? ".df-fire" : ".df-done"];
  return need && need <= FAIR_SHOT
    ? [".df-fire"]
    : [".df-approach", ".df-listed .df-done", ".df-suggest"];
}

/** Gives the ref for the game's screen. Focus that is elsewhere, as in a sheet, is left alone. */
export function useKeys(turn: Turn, listed: boolean) {
  const screen = useRef<HTMLDivElement>(null);
  const typed = useRef(false);
  useEffect(() => {
    const note = ({ type }: Event) => {
      typed.current = type === "keydown";
    };
    const inputs = ["keydown", "pointerdown"];
    for (const input of inputs) document.addEventListener(input, note, true);
    return () => {
      for (const input of inputs) document.removeEventListener(input, note, true);
    };
  }, []);
  const { offer, hero } = turn;
  useEffect(() => {
    const [root, focused] = [screen.current, document.activeElement];
    // A screen reader sends no keys to the page, but its user is on the list.
    if (!offer || !root || !(typed.current || listed)) return;
    if (focused !== document.body && !root.contains(focused)) return;
    const controls = nextStep(turn).map((name) => root.querySelector<HTMLElement>(name));
    controls.find(Boolean)?.focus({ preventScroll: !typed.current });
  }, [offer?.hero, hero?.doing, hero?.shots, String(hero?.at), listed, turn.suggestion]);
  return screen;
}
