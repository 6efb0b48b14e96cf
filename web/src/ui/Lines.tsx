import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

/** Whoever is this near the end, in pixels, is following it. */
const NEAR = 24;

interface LinesProps {
  label: string;
  /** Words for the button that leads back to the end. */
  newer: string;
  /** Anything that changes when a line is added. */
  last: unknown;
  children: ComponentChildren;
}

/** A chat or a log. It follows the newest line, but keeps the place of someone reading back. */
export function Lines({ label, newer, last, children }: LinesProps) {
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const [missed, setMissed] = useState(false);
  const toEnd = () => box.current?.scrollTo(0, box.current.scrollHeight);

  // Measured before the new lines are drawn. A scroll event would come a frame too late.
  function measure() {
    if (!box.current) return;
    const { scrollHeight, scrollTop, clientHeight } = box.current;
    following.current = scrollHeight - scrollTop - clientHeight < NEAR;
  }
  measure();

  useLayoutEffect(() => {
    if (following.current) toEnd();
    else setMissed(true);
  }, [last]);
  useLayoutEffect(() => {
    // The box shrinks when a keyboard opens.
    const watcher = new ResizeObserver(() => following.current && toEnd());
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);

  function scrolled() {
    measure();
    if (following.current) setMissed(false);
  }

  return (
    <div class="lines">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={box} class="stack" aria-label={label} tabIndex={0} onScroll={scrolled}>
        {children}
      </section>
      {missed && (
        <Button small icon="down" onClick={toEnd}>
          {newer}
        </Button>
      )}
    </div>
  );
}
