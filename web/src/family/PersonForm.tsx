/** Bringing someone to the altar, or changing what is told of them. Nothing typed is ever lost. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Refusal } from "../net/link";
import { createStore, useDraft, useStore } from "../state";
import { Button, Sheet, TextField, Toggle, toast } from "../ui";
import { putPicture, why } from "./api";
import { type Picked, PictureField } from "./PictureField";
import { family, useAltar } from "./state";
import { TEXT } from "./text";
import type { PersonView } from "./types.gen";
import { useBusy } from "./useBusy";

/** Only what has been touched, so that saving keeps whatever someone else changed meanwhile. */
interface Draft {
  name?: string;
  years?: string;
  story?: string;
  hint?: string;
  traits?: string;
  plays?: boolean;
}

type Field = "name" | "years" | "story" | "hint" | "traits";

const UNTOUCHED: Draft = {};

/** A file cannot be stored with the draft, but it outlasts a game that interrupts the form. */
const files = createStore<Record<string, Picked>>({});

const plain = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

function fieldOf({ code, details }: Refusal): unknown {
  return { nobody_named: "name", too_many_loves: "traits" }[code] ?? details.field;
}

interface PersonFormProps {
  person?: PersonView;
  onClose: () => void;
  /** Opens someone who is on the altar already. */
  onOpen?: (person: PersonView) => void;
}

export function PersonForm({ person: given, onClose, onOpen }: PersonFormProps) {
  const t = useText(TEXT);
  const { session } = useRoom();
  // Once a newcomer's words are saved and only the picture is left, this form edits them.
  const [entry, setEntry] = useState(given?.id);
  const key = entry ?? "newcomer";
  const [draft, setDraft] = useDraft(key, UNTOUCHED);
  const view = useStore(family);
  const person = view?.people.find(({ id }) => id === entry);
  const picked = useStore(files)[key];
  const pick = (file: Picked) => files.set({ ...files.get(), [key]: file });
  const [fault, setFault] = useState<Refusal | null>(null);
  const [pictureFault, setPictureFault] = useState<Refusal | null>(null);
  const [busy, run] = useBusy();
  const form = useRef<HTMLDivElement>(null);
  const namesake = useAltar().find(
    (other) => !entry && !busy && plain(other.name) === plain(draft.name ?? ""),
  );
  useEffect(() => {
    if (fault) form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
    else if (pictureFault)
      form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [fault, pictureFault]);

  function finish() {
    setDraft(UNTOUCHED);
    pick(undefined);
    onClose();
  }

  async function save() {
    const { traits, ...words } = draft;
    const told = { ...words, traits: traits?.split(/[,;\n、，،]/) };
    const reply = await session.request(
      entry
        ? { type: "edit_entry", entry, ...told, drop_picture: picked === null }
        : { type: "remember", ...told, name: told.name ?? "" },
    );
    setFault(reply.type === "error" ? reply : null);
    if (reply.type === "error") return fieldOf(reply) || toast(why(reply), "bad");
    const { id, changed = true } = reply.answer as { id: string; changed?: boolean };
    if (picked) {
      setDraft(UNTOUCHED);
      files.set({ ...files.get(), [key]: undefined, [id]: picked });
      setEntry(id);
      const refused = await putPicture(id, picked, changed || !given);
      setPictureFault(refused);
      if (refused) return toast(t.form.savedWithoutPicture);
      files.set({ ...files.get(), [id]: undefined });
    }
    const name = draft.name?.trim() ?? person?.name ?? "";
    toast(
      view?.approving && !view.is_host ? t.sentToHost : given ? t.saved : t.arrived(name),
      "good",
    );
    finish();
  }

  const field = (name: Field) => ({
    label: t.form.labels[name],
    placeholder: t.form.examples[name],
    value: draft[name] ?? (name === "traits" ? person?.traits.join(", ") : person?.[name]) ?? "",
    error: fault && fieldOf(fault) === name && why(fault),
    onInput: (text: string) => {
      setFault(null);
      setDraft({ ...draft, [name]: text });
    },
  });

  const actions = (
    <Button kind="primary" icon="heart" onClick={() => run(save)}>
      {busy ? t.form.saving : entry ? t.save : t.form.place}
    </Button>
  );
  return (
    <Sheet title={given ? t.edit : t.bring} onClose={onClose} actions={actions}>
      <div ref={form} class="stack person-form">
        {!given && <p class="muted">{t.form.intro}</p>}
        <TextField {...field("name")} autocapitalize="words" spellcheck={false} />
        {namesake && onOpen && (
          <Button small kind="quiet" icon="heart" onClick={() => onOpen(namesake)}>
            {t.form.alreadyHere(namesake.name)}
          </Button>
        )}
        <PictureField
          person={person}
          picked={picked}
          onPick={pick}
          fault={pictureFault}
          onFault={setPictureFault}
        />
        <TextField {...field("years")} />
        <TextField {...field("story")} lines={6} />
        <TextField {...field("traits")} lines={2} autocapitalize="none" />
        <Toggle
          label={t.form.plays}
          help={t.form.playsHelp}
          value={draft.plays ?? person?.plays ?? true}
          onChange={(plays) => setDraft({ ...draft, plays })}
        />
        <TextField {...field("hint")} />
        {given && (draft !== UNTOUCHED || picked !== undefined) && (
          <Button small kind="quiet" onClick={finish}>
            {t.form.discard}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
