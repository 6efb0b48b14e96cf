import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PapelPicado } from "./art/decor";
import { cx } from "./classes";
import { useQuestion } from "./taps";

interface Box {
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** Scales the rem so that the window holds a stage of at least 80 by 45, and never scrolls. */
export function useTv(on = true): void {
  useLayoutEffect(() => {
    if (!on) return;
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, [on]);
}

/** Scrolls to the top whenever the screen asks something new. */
export function useFreshStart(question: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [question]);
}

interface PageProps extends Box {
  tv?: boolean;
  /** Leaves out the papel picado, where a game needs the room. */
  bare?: boolean;
}

/** A whole screen: a column as tall as the window, clear of notches and home bars. */
export function Page({ tv = false, bare, class: extra, ...rest }: PageProps) {
  useTv(tv);
  useFreshStart(null);
  useQuestion(null);
  return (
    <div class="scene">
      {!bare && <PapelPicado />}
      <main class={cx("page", extra)} {...rest} />
    </div>
  );
}

/** The main action, held under the thumb. Make it the last thing on the page. */
export function ActionBar({ class: extra, ...rest }: Box) {
  return <div class={cx("action-bar", extra)} {...rest} />;
}

/** A quiet box on the night sky, for grouping. */
export function Panel({ class: extra, ...rest }: Box) {
  return <div class={cx("panel", extra)} {...rest} />;
}

interface CardProps extends Box {
  /** The colour of its border, such as `var(--turquoise)`. */
  accent?: string;
}

/** A card of bone-white paper. Text and controls on it turn dark by themselves. */
export function Card({ accent, class: extra, style, ...rest }: CardProps) {
  return <div class={cx("card paper", extra)} style={{ "--accent": accent, ...style }} {...rest} />;
}
