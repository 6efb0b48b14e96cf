import { useEffect, useRef } from "preact/hooks";
import type { Wait } from "../../net/session";
import { useStore } from "../../state";
import { audible, audioContext, speaking } from "../../ui";
import { Band } from "./band";
import { themeOf } from "./themes";

const TICK_MS = 250;
const AHEAD_SECONDS = 0.7;
const LAST_STRETCH_MS = 12_000;
/** Shows and short windows have clocks too, but nobody is being hurried by them. */
const PRESSING: Wait["pace"][] = ["think", "choice", "reply"];

/** From 0 to 1, over the last seconds of the clock that ends soonest. */
export function tensionOf(waits: readonly Wait[], now: number): number {
  const ends = waits.flatMap(({ pace, endsAt }) => (PRESSING.includes(pace) && endsAt) || []);
  return Math.min(Math.max(1 - (Math.min(...ends) - now) / LAST_STRETCH_MS, 0), 1);
}

/** Plays the scene's theme, or with null nothing. */
export function useMusic(scene: string | null, waits: readonly Wait[]): void {
  const isAudible = useStore(audible);
  const latest = useRef(waits);
  latest.current = waits;
  useEffect(() => {
    const context = audioContext();
    if (!scene || !isAudible || !context) return;
    const band = new Band(context, themeOf(scene));
    const play = () =>
      band.playUntil(context.currentTime + AHEAD_SECONDS, tensionOf(latest.current, Date.now()));
    const giveWay = () => band.giveWay(speaking.get());
    const timer = setInterval(play, TICK_MS);
    const unsubscribe = speaking.subscribe(giveWay);
    giveWay();
    return () => {
      clearInterval(timer);
      unsubscribe();
      band.leave();
    };
  }, [scene, isAudible]);
}
