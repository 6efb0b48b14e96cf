/** What was understood of a pasted list or a file, before any of it joins the deck. */

import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { useText } from "../i18n";
import { isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { load, save } from "../state";
import { Button, Sheet, Toggle } from "../ui";
import { type Kind, read, why } from "./api";
import { Cards, Corrections, Fault, Problems } from "./Cards";
import { Columns } from "./Columns";
import type { Draft } from "./draft";
import { merge } from "./merge";
import { TEXT } from "./text";
import type { Choices, Reading } from "./types.gen";

const PAUSE_IN_TYPING_MS = 350;
/** Refusals that go by the header, which the host may overrule. */
const BY_HEADER = ["not_characters", "not_words", "no_name_column"];

interface Answered {
  content: string | File;
  chosen: Partial<Choices>;
  answer: Reading | Refusal;
  /** The last table of this content. It stays while a choice is refused, to be put right. */
  shown: Reading | null;
}

function useReading(content: string | File, kind: Kind, chosen: Partial<Choices>) {
  const [last, setLast] = useState<Answered | null>(null);
  useEffect(() => {
    if (!content) return;
    let wanted = true;
    const ask = async () => {
      const answer = await read(content, kind, chosen);
      if (!wanted) return;
      setLast((old) => {
        const earlier = old?.content === content ? old.shown : null;
        return { content, chosen, answer, shown: isRefusal(answer) ? earlier : answer };
      });
    };
    const timer = setTimeout(ask, typeof content === "string" ? PAUSE_IN_TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [content, kind, chosen]);
  const isCurrent = !content || (last?.content === content && last.chosen === chosen);
  return { answer: null, shown: null, ...(content && last), isCurrent };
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
  const [chosen, choose] = useState<Partial<Choices>>({});
  const [pruning, setPruning] = useState(false);
  const { answer, shown, isCurrent } = useReading(file ?? text.trimEnd(), kind, chosen);
  const reading = isRefusal(answer) ? null : answer;
  const { kept, added, corrected, same, absent } = useMemo(
    () => merge(draft.cards, reading?.cards ?? [], reading?.choices.columns ?? []),
    [draft.cards, reading],
  );
  const mayPrune = absent.length > 0 && same + corrected.length > 0;
  const removed = mayPrune && pruning ? absent : [];

  function type(typed: string) {
    // Mending a cell keeps the choices. Another table needs its own.
    if (typed.split("\n", 1)[0] !== text.split("\n", 1)[0]) choose({});
    setText(typed);
    save(`pasted.${kind}`, typed);
  }

  function apply() {
    const offered = reading?.title || file?.name.replace(/\.\w+$/, "") || "";
    const gone = new Set(removed);
    const cards = [...kept.filter((card) => !gone.has(card)), ...added];
    onChange({ cards, name: draft.name || offered });
    if (!file) save(`pasted.${kind}`, null);
    onClose();
  }

  const changes = corrected.length + removed.length;
  const actions = (
    <Button
      kind="primary"
      icon={changes ? "check" : "plus"}
      unavailable={isCurrent ? !added.length && !changes && t.nothingToAdd : t.reading}
      onClick={apply}
    >
      {changes ? t.applyChanges(changes + added.length) : t.addCards(added.length)}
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
      {isRefusal(answer) && !shown && BY_HEADER.includes(answer.code) && (
        <Button onClick={() => choose({ columns: [kind === "words" ? "word" : "name"] })}>
          {t.chooseColumns}
        </Button>
      )}
      <p class={reading ? "label" : "help"} role="status">
        {reading
          ? t.understood(reading.cards.length, reading.problems.length)
          : isCurrent
            ? !shown && t.formats[kind]
            : t.reading}
        {same > 0 && ` ${t.alreadyThere(same)}`}
      </p>
      {shown && <Columns reading={shown} chosen={chosen} onChoose={choose} />}
      <Problems problems={reading?.problems ?? []} />
      <Corrections corrected={corrected} />
      {added.length > 0 && corrected.length > 0 && <h3>{t.newCards(added.length)}</h3>}
      <Cards kind={kind} cards={added} />
      {mayPrune && <Toggle label={t.prune(absent.length)} value={pruning} onChange={setPruning} />}
      <Cards kind={kind} cards={removed} struck />
    </Sheet>
  );
}
