import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../i18n";
import { IconButton } from "./Button";
import { cx } from "./classes";
import { TapRing } from "./TapRing";
import { useQuestion } from "./taps";
import { TEXT } from "./text";

interface SheetProps {
  title: string;
  onClose: () => void;
  /** May be left out, if the sheet is only rendered while it is wanted. */
  open?: boolean;
  /** Buttons that stay in view while the rest scrolls. */
  actions?: ComponentChildren;
  /** Changes whenever the open sheet asks something else, as for `useQuestion`. */
  question?: unknown;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, which on a phone rises from the bottom edge. */
export function Sheet({ open = true, ...props }: SheetProps) {
  return open ? <OpenSheet {...props} /> : null;
}

function OpenSheet({ title, onClose, actions, question, class: extra, children }: SheetProps) {
  const t = useText(TEXT);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // A selection dragged out of the sheet also ends in a click outside it.
  const pressedOutside = useRef(false);
  useQuestion(question, dialog);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Left to itself, the browser would put a ring round the close button.
    (
      element?.querySelector<HTMLElement>("[data-autofocus]") ?? element?.querySelector("h2")
    )?.focus();
    // Closing it before it is removed hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside
    <dialog
      ref={dialog}
      class={cx("sheet", extra)}
      aria-labelledby={id}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      onClick={(event) =>
        pressedOutside.current && event.target === event.currentTarget && onClose()
      }
    >
      <div class="sheet-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="sheet-actions">{actions}</div>}
      <div class="sr-only" aria-live="polite" data-announcer />
      <TapRing />
    </dialog>
  );
}
