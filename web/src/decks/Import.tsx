/** What was understood of a pasted list or a file, before any of it joins the deck. */

import { useEffect, useId, useState } from "preact/hooks";
import { useText } from "../i18n";
import { isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { load, save } from "../state";
import { Button, Sheet } from "../ui";
import { type Kind, read, why } from "./api";
import { Cards, Fault, Problems } from "./Cards";
import { type Draft, fresh } from "./draft";
import { TEXT } from "./text";
import type { Reading } from "./types.gen";

const PAUSE_IN_TYPING_MS = 350;

/** The latest answer, and whether it is about what is there now. */
function useReading(content: string | File, kind: Kind): [Reading | Refusal | null, boolean] {
  const [last, setLast] = useState<{ of: string | File; answer: Reading | Refusal } | null>(null);
  useEffect(() => {
    if (!content) return;
    let wanted = true;
    const ask = async () => {
      const answer = await read(content, kind);
      if (wanted) setLast({ of: content, answer });
    };
    const timer = setTimeout(ask, typeof content === "string" ? PAUSE_IN_TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [content, kind]);
  return content ? [last?.answer ?? null, last?.of === content] : [null, true];
}

interface ImportProps {
  draft: Draft;
  file?: File;
  onChange: (part: Partial<Draft>) => void;
  onClose: () => void;
}

export function Import({ draft, file, onChange, onClose }: ImportProps) {
  const t = useText(TEXT);
  const id = useId();
  const { kind } = draft;
  const [opening] = useState(() => load(`pasted.${kind}`, ""));
  const [text, setText] = useState(opening);
  const [answer, current] = useReading(file ?? text.trimEnd(), kind);
  const reading = isRefusal(answer) ? null : answer;
  const arriving = fresh(draft.cards, reading?.cards ?? []);
  const known = (reading?.cards.length ?? 0) - arriving.length;

  function type(typed: string) {
    setText(typed);
    save(`pasted.${kind}`, typed);
  }

  function add() {
    const offered = reading?.title || file?.name.replace(/\.\w+$/, "") || "";
    onChange({ cards: [...draft.cards, ...arriving], name: draft.name || offered });
    if (!file) save(`pasted.${kind}`, null);
    onClose();
  }

  const actions = (
    <Button
      kind="primary"
      icon="plus"
      unavailable={current ? !arriving.length && t.nothingToAdd : t.reading}
      onClick={add}
    >
      {t.addCards(arriving.length)}
    </Button>
  );
  return (
    <Sheet title={file ? t.fromFile : t.pasteTitle} onClose={onClose} actions={actions}>
      {file ? (
        <bdi class="label user-text">{file.name}</bdi>
      ) : (
        <div class="field">
          <label class="label" for={id}>
            {t.pasteLabel[kind]}
          </label>
          <div class="field-line">
            <textarea
              id={id}
              class="deck-paste"
              rows={5}
              dir="auto"
              data-autofocus
              placeholder={t.pasteExample[kind]}
              defaultValue={opening}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </div>
        </div>
      )}
      <Fault>{isRefusal(answer) ? why(answer) : ""}</Fault>
      <p class={reading ? "label" : "help"} role="status">
        {reading
          ? t.understood(reading.cards.length, reading.problems.length)
          : current
            ? t.formats[kind]
            : t.reading}
        {known > 0 && ` ${t.alreadyThere(known)}`}
      </p>
      <Problems problems={reading?.problems ?? []} />
      <Cards kind={kind} cards={arriving} />
    </Sheet>
  );
}
