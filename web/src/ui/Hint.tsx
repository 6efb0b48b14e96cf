import type { ComponentChildren } from "preact";
import { useText } from "../i18n";
import { Candle } from "./art/decor";
import { Button } from "./Button";
import { en } from "./en";
import { es } from "./es";
import { remembered, useStore } from "./store";

/** The ids of the hints that this guest has read. Empty it to show them all again. */
export const readHints = remembered<string[]>("hints", [], Array.isArray);

export const wantsHints = remembered("tips", true);

interface HintProps {
  id: string;
  /** A small picture, in place of the candle. */
  art?: ComponentChildren;
  children: ComponentChildren;
}

/** A few words for someone's first time. Once dismissed, it never returns. */
export function Hint({ id, art, children }: HintProps) {
  const t = useText({ en, es });
  const read = useStore(readHints);
  const wanted = useStore(wantsHints);
  if (!wanted || read.includes(id)) return null;
  return (
    <div class="hint" role="note">
      <span class="hint-art">{art ?? <Candle size="2.75rem" />}</span>
      <div class="hint-text">{children}</div>
      <Button small kind="quiet" onClick={() => readHints.set([...read, id])}>
        {t.gotIt}
      </Button>
    </div>
  );
}
