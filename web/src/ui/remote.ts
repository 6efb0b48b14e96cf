/** A TV's remote has arrows and OK, and no Tab. */

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The screens that a TV passes through. Elsewhere the arrows scroll, as usual. */
const STEERED = ".tv, .home, .joining";
const CONTROLS = "button, a[href], input:not([hidden]), textarea, select";

function keepsArrow(control: Element, across: number): boolean {
  if (control.matches("textarea, select")) return true;
  if (!across || !(control instanceof HTMLInputElement) || control.type === "checkbox")
    return false;
  // Radios and sliders have no caret.
  return control.selectionStart !== (across < 0 ? 0 : control.value.length);
}

/** How far `to` lies ahead of `from`, counting a step to the side double. Behind is infinitely far. */
function distance(from: DOMRect, to: DOMRect, [across, down]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const [x, y] = [to.x + to.width / 2, to.y + to.height / 2];
  const isAhead = across
    ? across * (x - (across > 0 ? from.right : from.left)) > 0
    : down * (y - (down > 0 ? from.bottom : from.top)) > 0;
  if (!isAhead) return Number.POSITIVE_INFINITY;
  return across ? gapX + 2 * gapY : gapY + 2 * gapX;
}

export function steer(event: KeyboardEvent): void {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.defaultPrevented || isModified || !document.querySelector(STEERED)) return;
  const focused = event.target as HTMLElement;
  if (event.key === "Enter" && focused.matches("[type=checkbox], [type=radio]")) focused.click();
  const direction = DIRECTIONS[event.key];
  if (!direction || keepsArrow(focused, direction[0])) return;
  const area = focused.closest("dialog") ?? document.body;
  const controls = [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetWidth && !control.matches(":disabled"),
  );
  const from = focused.getBoundingClientRect();
  const [next] = controls.includes(focused)
    ? controls
        .map(
          (control) =>
            [control, distance(from, control.getBoundingClientRect(), direction)] as const,
        )
        .filter(([, far]) => Number.isFinite(far))
        .sort((a, b) => a[1] - b[1])
        .map(([control]) => control)
    : controls;
  next?.focus();
  // On a radio, up and down would otherwise change the choice.
  if (next || focused.matches("[type=radio]")) event.preventDefault();
}
