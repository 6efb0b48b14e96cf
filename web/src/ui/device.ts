/** What a phone can do for us. On plain http much of it is missing, so all of it is optional. */

import { useEffect } from "preact/hooks";

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

export function buzz(pattern: number | number[] = [60, 50, 60]): void {
  // Browsers refuse, with a warning, until the guest has touched the page.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** For `touchmove`. Chromium takes a quick drag for a fling, and swallows the tap after it. */
export const preventFling = (event: TouchEvent): void => event.preventDefault();

/** Keeps the screen awake, where the browser allows it. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser drops the lock whenever the page is hidden, and Safari wants a tap first.
    const acquire = () => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    };
    const chances = ["visibilitychange", "click"];
    for (const chance of chances) document.addEventListener(chance, acquire);
    acquire();
    return () => {
      for (const chance of chances) document.removeEventListener(chance, acquire);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Everything outside an open modal dialog is inert, so helpers must work inside it. */
export const foreground = (): Element =>
  [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

/** Whether the text reached the clipboard. Call it from a tap. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const area = document.createElement("textarea");
  Object.assign(area, { value: text, readOnly: true, className: "sr-only" });
  foreground().append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
