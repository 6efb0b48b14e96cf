import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { isRefusal } from "../net/http";
import { toast } from "../ui";
import { deleteDeck, exportDeck, saveDeck, why } from "./api";
import { type Draft, drafts } from "./draft";
import { useJob } from "./hooks";
import { TEXT } from "./text";

/** Saving, exporting and deleting. A room that plays with the deck is told of each change. */
export function useKeeping(draft: Draft) {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  const [fault, setFault] = useState("");
  const [busy, run] = useJob();
  const { id, kind } = draft;
  const name = draft.name.trim() || t.usualName[kind];
  const chosen = room.settings.deck;
  const use = (deck: string | null) =>
    send({ type: "use_deck", kind, deck, mixed: chosen?.mixed ?? false });

  async function keep(): Promise<boolean> {
    const saved = await saveDeck({ ...draft, name }, room.code, draft.family);
    if (!isRefusal(saved)) return true;
    const card = draft.cards[Number(saved.details.row) - 1];
    const reason = card ? `${card.name}: ${why(saved)}` : why(saved);
    setFault(reason);
    toast(reason, "bad"); // the line may be scrolled out of sight
    return false;
  }

  async function save() {
    if (!(await keep())) return;
    // The room keeps the deck that it has. With none, a new deck is surely meant for it.
    if (chosen ? chosen.id === id : !draft.kept) await use(id);
    drafts[kind].set(null);
  }

  async function exportIt() {
    if (draft.changed) {
      if (!(await keep())) return;
      drafts[kind].set({ ...draft, changed: false });
      if (chosen?.id === id) await use(id);
    }
    const refusal = await exportDeck(id, room.code, name);
    if (refusal) toast(why(refusal), "bad");
  }

  async function remove() {
    const gone = await deleteDeck(id, room.code);
    if (isRefusal(gone) && gone.code !== "no_such_deck") return toast(why(gone), "bad");
    if (chosen?.id === id) await use(null);
    drafts[kind].set(null);
  }

  return {
    fault,
    busy,
    save: () => run(save),
    exportIt: () => run(exportIt),
    remove: () => run(remove),
  };
}
