import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useText } from "../i18n";
import { remembered, useStore } from "../state";
import { Candle } from "./art/decor";
import { Button } from "./Button";
import { TEXT } from "./text";

/** The ids of the hints that this guest has read. Empty it to show them all again. */
export const readHints = remembered<string[]>("hints", [], Array.isArray);

export const wantsHints = remembered("tips", true);

interface HintProps {
  id: string;
  /** A small picture, in place of the candle. */
  art?: ComponentChildren;
  children: ComponentChildren;
}

const READING_MS = 5000;
const shownFor = new Map<string, number>();

function markRead(id: string): void {
  if (!readHints.get().includes(id)) readHints.set([...readHints.get(), id]);
}

/** A few words for someone's first time. Once dismissed, or read and acted on, it never returns. */
export function Hint({ id, art, children }: HintProps) {
  const t = useText(TEXT);
  const read = useStore(readHints);
  const wanted = useStore(wantsHints);
  const shown = wanted && !read.includes(id);
  useLayoutEffect(() => {
    if (!shown) return;
    const since = Date.now();
    return () => {
      const total = (shownFor.get(id) ?? 0) + Date.now() - since;
      if (total > READING_MS) markRead(id);
      shownFor.set(id, total > READING_MS ? 0 : total);
    };
  }, [id, shown]);
  if (!shown) return null;
  return (
    <div class="hint" role="note">
      <span class="hint-art">{art ?? <Candle size="2.75rem" />}</span>
      <div class="hint-text">{children}</div>
      <Button small kind="quiet" onClick={() => markRead(id)}>
        {t.gotIt}
      </Button>
    </div>
  );
}
