/** One deck: its name, its cards, and three ways to add more. */

import { useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, Sheet, TextField, Toggle } from "../ui";
import { CardForm } from "./CardForm";
import { Cards, Fault } from "./Cards";
import { type Draft, drafts } from "./draft";
import { Import } from "./Import";
import { useKeeping } from "./keeping";
import { keyOf } from "./merge";
import { TEXT } from "./text";
import type { OwnCard } from "./types.gen";

const LONGEST_NAME = 40;
const WORTH_SEARCHING = 12;

const withFlower = (card: OwnCard) => ({ ...card, young: true });

type Aside =
  { to: "card"; card?: OwnCard } | { to: "import"; file?: File } | { to: "discard" | "delete" };

export function Editor({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const t = useText(TEXT);
  const { kind, cards } = draft;
  const [aside, setAside] = useState<Aside | null>(null);
  const [query, setQuery] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const { fault, busy, save, exportIt, remove } = useKeeping(draft);
  const change = (part: Partial<Draft>) => drafts[kind].set({ ...draft, ...part, changed: true });
  const leave = () => drafts[kind].set(null);
  const back = () => setAside(null);

  function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) setAside({ to: "import", file });
    input.value = ""; // or the same file, mended, could not be picked again
  }

  const actions = (
    <>
      <Button onClick={draft.changed ? () => setAside({ to: "discard" }) : leave}>
        {t.cancel}
      </Button>
      <Button
        kind="primary"
        icon="check"
        aria-busy={busy}
        unavailable={!cards.length && t.addFirst}
        onClick={save}
      >
        {t.save}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title={draft.kept ? t.editDeck : t.newDeck} onClose={onClose} actions={actions}>
        <TextField
          label={t.deckName}
          placeholder={t.usualName[kind]}
          maxLength={LONGEST_NAME}
          value={draft.name}
          onInput={(name) => change({ name })}
        />
        <div class="deck-ways">
          <Button icon="edit" onClick={() => setAside({ to: "card" })}>
            {t.type}
          </Button>
          <Button icon="list" onClick={() => setAside({ to: "import" })}>
            {t.paste}
          </Button>
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t.file}
          </Button>
          <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
        </div>
        <Fault>{fault}</Fault>
        {cards.length ? <h3>{t.cards(cards.length)}</h3> : <p class="muted">{t.noCardsYet}</p>}
        {(cards.length > WORTH_SEARCHING || query) && (
          <TextField label={t.search} hideLabel placeholder={t.search} onInput={setQuery} />
        )}
        <Cards
          kind={kind}
          cards={
            query ? cards.filter((card) => keyOf(card.name).includes(keyOf(query.trim()))) : cards
          }
          onEdit={(card) => setAside({ to: "card", card })}
        />
        {kind === "characters" && cards.some((card) => !card.young) && (
          <Button small kind="quiet" onClick={() => change({ cards: cards.map(withFlower) })}>
            {t.flowerForAll}
          </Button>
        )}
        {draft.family !== undefined && (
          <Toggle
            label={t.withFamily}
            help={t.withFamilyHelp}
            value={draft.family}
            onChange={(family) => change({ family })}
          />
        )}
        {draft.kept && (
          <div class="row center">
            <Button
              small
              icon="download"
              unavailable={!cards.length && t.addFirst}
              onClick={exportIt}
            >
              {t.export}
            </Button>
            <Button small kind="danger" icon="trash" onClick={() => setAside({ to: "delete" })}>
              {t.deleteDeck}
            </Button>
          </div>
        )}
      </Sheet>
      {aside?.to === "card" && (
        <CardForm draft={draft} card={aside.card} onChange={change} onClose={back} />
      )}
      {aside?.to === "import" && (
        <Import draft={draft} file={aside.file} onChange={change} onClose={back} />
      )}
      {aside?.to === "discard" && <Sure {...t.sureDiscard} onYes={leave} onNo={back} />}
      {aside?.to === "delete" && <Sure {...t.sureDelete} onYes={remove} onNo={back} />}
    </>
  );
}

interface SureProps {
  title: string;
  text: string;
  yes: string;
  onYes: () => void;
  onNo: () => void;
}

function Sure({ title, text, yes, onYes, onNo }: SureProps) {
  const t = useText(TEXT);
  const actions = (
    <>
      <Button onClick={onNo}>{t.goBack}</Button>
      <Button kind="danger" onClick={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onNo} actions={actions}>
      <p>{text}</p>
    </Sheet>
  );
}
