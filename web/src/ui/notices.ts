/** Passing messages: `toast` for the eye and the ear, `announce` for screen readers alone. */

import { foreground } from "./device";

const LINGER_MS = 10_000;

export function announce(message: string): void {
  const line = document.createElement("p");
  line.textContent = message;
  // A line of its own each, so that a burst is read in full and a repeat is read again.
  foreground().querySelector(":scope > [data-announcer]")?.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}

let showing: HTMLElement | undefined;

export const dismissToast = (): void => showing?.remove();

/** Shows one line until it has been read, or the guest does something else. Returns its remover. */
export function toast(message: string, tone: "plain" | "good" | "bad" = "plain"): () => void {
  const note = document.createElement("div");
  Object.assign(note, { className: `toast toast-${tone}`, textContent: message });
  note.setAttribute("aria-hidden", "true");
  dismissToast();
  showing = note;
  document.body.append(note);
  // A popover is the only thing that shows above an open sheet.
  if (typeof note.showPopover === "function") {
    note.popover = "manual";
    note.showPopover();
  }
  setTimeout(() => note.remove(), 2500 + 55 * message.length);
  announce(message);
  return () => note.remove();
}
