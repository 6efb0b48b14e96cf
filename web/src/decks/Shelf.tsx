/** Pick the deck that the room plays with. */

import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { isRefusal } from "../net/http";
import { randomId } from "../net/link";
import { Button, Choice, IconButton, Sheet, toast } from "../ui";
import { type Kind, openDeck, why } from "./api";
import { Fault } from "./Cards";
import { drafts } from "./draft";
import { useMyDecks } from "./hooks";
import { Spine } from "./Spine";
import { TEXT } from "./text";

export function Shelf({ kind, onClose }: { kind: Kind; onClose: () => void }) {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  const chosen = room.settings.deck;
  const { answer: shelf, mine, keepsFamily } = useMyDecks(kind);
  const isMine = mine.some(({ id }) => id === chosen?.id);
  const isYoung = kind === "characters" && (room.settings.options as { young?: boolean }).young;
  const use = (deck: string | null, mixed = chosen?.mixed ?? false) =>
    send({ type: "use_deck", kind, deck, mixed });

  function begin() {
    const deck = { id: randomId(12), name: "", kind, cards: [] };
    drafts[kind].set({ ...deck, kept: false, changed: false, family: keepsFamily || undefined });
  }

  async function edit(id: string, held: boolean) {
    const deck = await openDeck(id, room.code);
    const family = keepsFamily ? held : undefined;
    if (isRefusal(deck)) toast(why(deck), "bad");
    else drafts[kind].set({ ...deck, kept: true, changed: false, family });
  }

  const actions = (
    <>
      <Button kind={mine.length ? "secondary" : "primary"} icon="plus" onClick={begin}>
        {t.newDeck}
      </Button>
      {mine.length > 0 && (
        <Button kind="primary" onClick={onClose}>
          {t.done}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={t.yourDecks} onClose={onClose} actions={actions}>
      <p>{t.pitch[kind]}</p>
      <fieldset class="deck-shelf">
        <legend class="label">{t.playWith}</legend>
        <Spine name={t.houseDeck} chosen={!chosen} onPick={() => use(null)} />
        {chosen && shelf && !isMine && <Spine {...chosen} chosen />}
        {mine.map(({ id, name, size, family }) => (
          <Spine
            key={id}
            name={name}
            size={size}
            family={family}
            chosen={id === chosen?.id}
            onPick={() => use(id)}
          >
            <IconButton icon="edit" label={t.edit(name)} onClick={() => edit(id, family)} />
          </Spine>
        ))}
      </fieldset>
      {chosen && isMine && (
        <Choice
          label={t.howToUse}
          options={[
            { value: false, label: t.alone },
            { value: true, label: t.mixed },
          ]}
          value={chosen.mixed}
          onChange={(mixed) => use(chosen.id, mixed)}
        />
      )}
      {chosen && isYoung && <p class="help">{t.onlyFlowers}</p>}
      <Fault>
        {isRefusal(shelf) ? why(shelf) : chosen?.lacking ? t.lacking(chosen.lacking) : ""}
      </Fault>
      <p class="help">
        {t.privacy} {chosen && t.guestsPrint}
      </p>
    </Sheet>
  );
}
