/**
 * The tap guard: a tap answers only the question that the guest saw.
 *
 * A second tap lands where the first did, on whatever has appeared there since. So each tap holds
 * its own spot for a while, and a tap anywhere else counts at once. A question that comes by itself
 * can also slide under a falling thumb, so its buttons take no tap until it could have been read.
 */

import { useLayoutEffect } from "preact/hooks";
import { createStore } from "../state";
import { dismissToast } from "./notices";

/** An impatient second tap comes up to 1.3 s after the first. */
const SECOND_TAP_MS = 1400;
/** Nobody reads a question and answers it sooner. Chromium's own prompts wait as long. */
const GLANCE_MS = 500;
/** How far a thumb strays between two taps, in pixels. Neighbouring buttons are further apart. */
export const STRAY = 32;

const CHOOSING_KEYS = ["Enter", " "];

type Spot = { x: number; y: number } | "keyboard";

export interface Hold {
  spot: Spot;
  target: Element;
  /** What was being asked, if the target says and it still is. */
  question?: string;
  /** Requests of this tap that the server has yet to answer. */
  unanswered: number;
  /** Its result has been on the screen for a glance. */
  seen: boolean;
  /** It is too late now for a second tap. */
  past: boolean;
  /** It has dropped a tap, and so should show itself. */
  dropped: boolean;
}

let latest: Hold | null = null;

/** The hold that is in force, to be drawn. */
export const shownHold = createStore<Hold | null>(null);

const holds = (hold: Hold, question = hold.question) =>
  !hold.seen || (!hold.past && (question === undefined || question !== hold.question));

const show = () => shownHold.set(latest && holds(latest) ? { ...latest } : null);

function change(hold: Hold, changes: Partial<Hold>): void {
  Object.assign(hold, changes);
  show();
}

/** Unlike a timer, an animation starts with the next frame, so a slow phone gives the full time. */
const pause = (duration: number) =>
  document.body.animate(null, { id: "tap-guard", duration }).finished;

const glances = new WeakMap<object, unknown>();

/** Calls back after a glance, unless another has been started for the same thing meanwhile. */
function afterGlance(at: object, then: () => void): void {
  const glance = pause(GLANCE_MS);
  glances.set(at, glance);
  glance.then(() => glances.get(at) === glance && then());
}

const letSee = (hold: Hold) => afterGlance(hold, () => change(hold, { seen: !hold.unanswered }));

function begin(spot: Spot, target: Element, question?: string): void {
  const hold = { spot, target, question, unanswered: 0, seen: false, past: false, dropped: false };
  latest = hold;
  show();
  letSee(hold);
  pause(SECOND_TAP_MS).then(() => change(hold, { past: true }));
}

function release(): void {
  latest = null;
  show();
}

/** Shows that the last tap is on its way, and holds its spot until the answer has been seen. */
export function untilAnswered<T>(answer: Promise<T>): Promise<T> {
  const hold = latest;
  if (!hold || hold.seen) return answer;
  change(hold, { unanswered: hold.unanswered + 1 });
  hold.target.setAttribute("data-sending", "");
  return answer.finally(() => {
    change(hold, { unanswered: hold.unanswered - 1 });
    if (!hold.unanswered) hold.target.removeAttribute("data-sending");
    letSee(hold);
  });
}

/** A button that named its question now asks another, or has gone. */
export function questionGone(button: Element | null): void {
  if (latest && latest.target === button) change(latest, { question: undefined });
}

/** Whenever `question` changes, the page's buttons take no tap for a glance, or those of `sheet`. */
export function useQuestion(question: unknown, sheet?: { current: Element | null }): void {
  useLayoutEffect(() => {
    const area = sheet?.current ?? document.body;
    area.setAttribute("data-new", "");
    afterGlance(area, () => area.removeAttribute("data-new"));
  }, [question]);
}

/** Typed text was meant, however new the question. */
const isNew = (target: Element) =>
  !target.closest("[type=submit]") && !!target.closest("dialog, body")?.hasAttribute("data-new");

function isNear(one: Spot, other: Spot): boolean {
  if (one === "keyboard" || other === "keyboard") return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= STRAY;
}

const isHeld = (spot: Spot, question?: string) =>
  !!latest && isNear(latest.spot, spot) && holds(latest, question);

/** How the present press began. It is judged by that, however late the finger lifts. */
let press = { byKey: false, held: false, early: false };

const pointOf = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });

/**
 * Whether a tap on a canvas counts. If it does, it holds its spot as a button's does.
 * While `question` stays the same, that is only until its result has been seen.
 */
export function takeTap(event: MouseEvent, question?: string): boolean {
  const [spot, target] = [pointOf(event), event.target as Element];
  if (press.held || press.early || isHeld(spot, question) || isNew(target)) return false;
  dismissToast();
  begin(spot, target, question);
  return true;
}

/** A screen reader's click has no place of its own, so it takes the middle of its button. */
function spotOf(click: MouseEvent, button: Element): Spot {
  if (click.detail) return pointOf(click);
  if (press.byKey) return "keyboard";
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function onClick(event: MouseEvent): void {
  const target = event.target as HTMLElement;
  // A tap on a dialog itself is a tap outside its sheet, which closes it.
  const button = target.matches("dialog") ? target : target.closest("button");
  if (!button && !event.detail) return;
  const spot = spotOf(event, button ?? target);
  const { held, early } = press;
  press = { ...press, held: false, early: false };
  if (held || isHeld(spot) || (button && (early || isNew(button)))) {
    event.preventDefault();
    event.stopPropagation();
  } else if (button) {
    dismissToast();
    if (button.matches("[data-repeats], [aria-disabled=true]")) release();
    else begin(spot, button, button.dataset.question);
  }
}

function onPointerDown(event: PointerEvent): void {
  press = { byKey: false, held: isHeld(pointOf(event)), early: isNew(event.target as Element) };
  if (press.held && latest) change(latest, { dropped: true });
}

function onKeyDown(event: KeyboardEvent): void {
  const byKey = CHOOSING_KEYS.includes(event.key);
  // A key that is kept down repeats, and would answer one question after another.
  press = { byKey, held: byKey && event.repeat, early: false };
  if (!byKey) release();
}

/** Returns the way to stop guarding. */
export function guardTaps(): () => void {
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
  // Whoever types or picks something between two taps meant both.
  addEventListener("input", release, true);
  return () => {
    removeEventListener("click", onClick, true);
    removeEventListener("pointerdown", onPointerDown, true);
    removeEventListener("keydown", onKeyDown, true);
    removeEventListener("input", release, true);
    release();
  };
}
