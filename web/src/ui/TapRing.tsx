import { useStore } from "../state";
import { cx } from "./classes";
import { STRAY, shownHold } from "./taps";

/** The spot that the last tap holds. It spins while that tap is on its way. */
export function TapRing() {
  const hold = useStore(shownHold);
  if (!hold || hold.spot === "keyboard") return null;
  const { spot, target, unanswered, dropped } = hold;
  return (
    <div
      class={cx(
        "tap-ring",
        unanswered > 0 && "tap-ring-sending",
        dropped && "tap-ring-shown",
        // On a canvas it must not get in the way of a drag.
        target.matches("button, dialog") && "tap-ring-solid",
      )}
      style={{ "--x": `${spot.x}px`, "--y": `${spot.y}px`, "--radius": `${STRAY}px` }}
      aria-hidden="true"
      // A field keeps the focus, so that the keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
