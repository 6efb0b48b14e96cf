import { useStore } from "../state";
import type { Kind } from "./api";
import { drafts } from "./draft";
import { Editor } from "./Editor";
import { Shelf } from "./Shelf";
import "./decks.css";

/** The host's decks, or the one that they were in the middle of. */
export function DeckSheet({ kind, onClose }: { kind: Kind; onClose: () => void }) {
  const draft = useStore(drafts[kind]);
  return draft ? (
    <Editor draft={draft} onClose={onClose} />
  ) : (
    <Shelf kind={kind} onClose={onClose} />
  );
}
