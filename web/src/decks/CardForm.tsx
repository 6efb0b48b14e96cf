/** Type a card, or change one. After a new card the form clears for the next. */

import { useId, useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { isRefusal } from "../net/http";
import { Button, Sheet, TextField, Toggle, toast } from "../ui";
import { readCard, traitsText, why } from "./api";
import { Fault } from "./Cards";
import type { Draft } from "./draft";
import { useJob } from "./hooks";
import { merge } from "./merge";
import { TEXT } from "./text";
import type { OwnCard } from "./types.gen";

interface CardFormProps {
  draft: Draft;
  card?: OwnCard;
  onChange: (part: Partial<Draft>) => void;
  onClose: () => void;
}

const BLANK = { name: "", hint: "", traits: "", young: false };

export function CardForm({ draft: { kind, cards }, card, onChange, onClose }: CardFormProps) {
  const t = useText(TEXT);
  const id = useId();
  const first = useRef<HTMLInputElement | null>(null);
  const [typed, setTyped] = useState(
    card ? { ...BLANK, ...card, traits: traitsText(card) } : BLANK,
  );
  const [fault, setFault] = useState("");
  const [busy, run] = useJob();
  const others = cards.filter((each) => each !== card);

  function set(part: Partial<typeof BLANK>) {
    setTyped((old) => ({ ...old, ...part }));
    setFault("");
  }

  async function keep(thenClose: boolean) {
    if (!typed.name.trim()) return setFault(t.nameFirst[kind]);
    const reading = await readCard(kind, typed.name, typed.hint, typed.traits, typed.young);
    if (isRefusal(reading)) return setFault(why(reading));
    if (reading.problems[0]) return setFault(why(reading.problems[0]));
    const made = merge(others, reading.cards, []).added;
    if (!made.length) return setFault(t.sameCard);
    onChange({
      cards: card ? cards.flatMap((each) => (each === card ? made : each)) : [...cards, ...made],
    });
    if (thenClose) return onClose();
    toast(t.added(made.map(({ name }) => name).join(", ")), "good");
    setFault("");
    setTyped(BLANK);
    first.current?.focus();
  }

  function submit(event: Event) {
    event.preventDefault();
    run(() => keep(!!card));
  }

  function remove() {
    onChange({ cards: others });
    onClose();
  }

  const actions = (
    <>
      {card ? (
        <Button kind="danger" icon="trash" onClick={remove}>
          {t.removeCard}
        </Button>
      ) : (
        <Button onClick={() => (typed.name.trim() ? run(() => keep(true)) : onClose())}>
          {t.done}
        </Button>
      )}
      <Button
        kind="primary"
        type="submit"
        form={id}
        icon={card ? "check" : "plus"}
        aria-busy={busy}
      >
        {card ? t.keepCard : t.addCard}
      </Button>
    </>
  );
  return (
    <Sheet title={card ? t.editCard : t.newCard} onClose={onClose} actions={actions}>
      <form id={id} class="stack" onSubmit={submit}>
        <TextField
          label={t.name[kind]}
          placeholder={t.example[kind]}
          autocapitalize={kind === "words" ? "none" : "words"}
          autoFocus={!card}
          inputRef={first}
          value={typed.name}
          onInput={(name) => set({ name })}
        />
        <Fault>{fault}</Fault>
        {kind === "characters" && (
          <>
            <TextField
              label={t.hint}
              placeholder={t.example.hint}
              value={typed.hint}
              onInput={(hint) => set({ hint })}
            />
            <TextField
              label={t.traits}
              placeholder={t.example.traits}
              autocapitalize="none"
              value={typed.traits}
              onInput={(traits) => set({ traits })}
            />
            <p class="help">{t.traitsHelp}</p>
            <Toggle
              label={t.flower}
              help={t.flowerHelp}
              value={typed.young}
              onChange={(young) => set({ young })}
            />
          </>
        )}
      </form>
    </Sheet>
  );
}
