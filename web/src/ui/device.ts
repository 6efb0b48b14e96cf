/** What a phone can do for us. On plain http much of it is missing, so all of it is optional. */

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

export function buzz(pattern: number | number[] = [60, 50, 60]): void {
  // Browsers refuse, with a warning, until the guest has touched the page.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** For `touchmove`. Chromium takes a quick drag for a fling, and swallows the tap after it. */
export const preventFling = (event: TouchEvent): void => event.preventDefault();

/**
 * Keeps `--keyboard` at the height that a keyboard covers. Android shrinks the page for it, but an
 * iPhone lays it over the page, and slides the page up only far enough to show the field.
 */
export function followKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const { style } = document.documentElement;
  const measure = () => {
    const isZoomed = Math.abs(view.scale - 1) > 0.01;
    const hidden = isZoomed ? 0 : Math.max(Math.round(innerHeight - view.height), 0);
    // A scroll bar also takes a little from the view.
    const height = hidden > 60 ? hidden : 0;
    style.setProperty("--keyboard-full", `${height}px`);
    style.setProperty("--keyboard", `${Math.max(height - Math.round(view.offsetTop), 0)}px`);
  };
  view.addEventListener("resize", measure);
  view.addEventListener("scroll", measure);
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
