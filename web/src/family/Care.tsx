/** What an entry's author and the host can do with it: edit, take down, undo and approve. */

import { useText } from "../i18n";
import { useStore } from "../state";
import { Button, Confirm, Icon } from "../ui";
import { useSend } from "./api";
import { family } from "./state";
import { TEXT } from "./text";
import type { MemoryView, PersonView } from "./types.gen";

type Entry = PersonView | MemoryView;

/** Says why others cannot see it, and offers the remedy. */
export function Standing({ entry }: { entry: Entry }) {
  const t = useText(TEXT);
  const send = useSend();
  const isHost = useStore(family)?.is_host;
  const which = { entry: entry.id, revision: entry.revision };
  if (!entry.removed && !entry.waiting) return null;
  return (
    <div class="standing row center" role="status">
      <strong>
        <Icon name="eye" />{" "}
        {!entry.removed
          ? isHost
            ? t.waitsForYou
            : t.waitsForHost
          : entry.may.undo
            ? t.takenDown
            : t.takenDownByHost}
      </strong>
      {!entry.removed && isHost && (
        <Button
          small
          kind="primary"
          icon="check"
          onClick={() => send({ type: "approve_entry", ...which })}
        >
          {t.approve}
        </Button>
      )}
      {entry.removed && entry.may.undo && (
        <Button small icon="again" onClick={() => send({ type: "undo_entry", ...which })}>
          {t.putBack}
        </Button>
      )}
      {entry.removed && entry.may.erase && (
        <Confirm
          icon="trash"
          look="quiet"
          question={"name" in entry ? t.reallyErase(entry.name) : t.reallyEraseMemory}
          onConfirm={() => send({ type: "erase_entry", entry: entry.id })}
        >
          {t.eraseForGood}
        </Confirm>
      )}
    </div>
  );
}

export function Care({ entry, onEdit }: { entry: Entry; onEdit: () => void }) {
  const t = useText(TEXT);
  const send = useSend();
  if (!entry.may.change || entry.removed) return null;
  const undo = () => send({ type: "undo_entry", entry: entry.id, revision: entry.revision });
  return (
    <div class="care row center">
      <Button small kind="quiet" icon="edit" onClick={onEdit}>
        {t.edit}
      </Button>
      {entry.may.undo && (
        <Button small kind="quiet" icon="again" onClick={undo}>
          {t.undo}
        </Button>
      )}
      <Button
        small
        kind="quiet"
        icon="down"
        onClick={() => send({ type: "remove_entry", entry: entry.id })}
      >
        {t.takeDown}
      </Button>
    </div>
  );
}
