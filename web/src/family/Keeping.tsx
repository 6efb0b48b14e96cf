/** Making the altar last, and the host's say over it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLanguage, useText } from "../i18n";
import { useRoom } from "../net/context";
import { useStore } from "../state";
import { go } from "../state/route";
import { Button, Confirm, Panel, SendForm, Sheet, Toggle, toast } from "../ui";
import { download, useSend } from "./api";
import { family, useAltar, waitsForHost } from "./state";
import { TEXT } from "./text";
import type { FamilyView } from "./types.gen";
import { useBusy } from "./useBusy";
import { useNewRoom } from "./useNewRoom";

const LONGEST_NAME = 80;

export function Keeping({ children }: { children?: ComponentChildren }) {
  const t = useText(TEXT);
  const language = useLanguage();
  const view = useStore(family);
  const hasPeople = useAltar().length > 0;
  const [saving, save] = useBusy();
  const name = `${view?.name || t.title} ${new Date().getFullYear()}`;
  const keepsake = () => download(`keepsake?language=${language}`, `${name}.html`);
  return (
    <Panel class="stack">
      <Button icon="download" onClick={() => save(keepsake)}>
        {saving ? t.making : t.saveKeepsake}
      </Button>
      <p class="help center">
        {hasPeople ? t.keepsakeHelp : t.eveningHelp}{" "}
        {view?.is_host && view.people.some(waitsForHost) && <strong>{t.waitingLeftOut}</strong>}
      </p>
      {children}
    </Panel>
  );
}

export function HostTools({ view }: { view: FamilyView }) {
  const t = useText(TEXT);
  const send = useSend();
  const [beginning, setBeginning] = useState(false);
  const isBegun = view.people.length > 0 || !!view.name || view.approving;
  async function rename(name: string) {
    if (await send({ type: "arrange_altar", name })) toast(t.saved, "good");
    return false;
  }
  return (
    <Panel class="stack">
      <h3>{t.forHost}</h3>
      <SendForm
        label={t.familyName}
        placeholder={t.familyExample}
        action={t.save}
        limit={LONGEST_NAME}
        value={view.name}
        onSend={rename}
      />
      <Toggle
        label={t.approving}
        help={t.approvingHelp}
        value={view.approving}
        onChange={(approving) => send({ type: "arrange_altar", approving })}
      />
      {isBegun && view.is_keeper && (
        <Button small kind="quiet" icon="plus" onClick={() => setBeginning(true)}>
          {t.newEvening}
        </Button>
      )}
      {isBegun && view.is_keeper && (
        <Confirm
          icon="trash"
          look="quiet"
          question={t.reallyDeleteFamily}
          onConfirm={async () => (await send({ type: "delete_family" })) && go()}
        >
          {t.deleteFamily}
        </Confirm>
      )}
      {!view.is_keeper && <p class="help">{t.notKeeper}</p>}
      {beginning && <NewEvening onClose={() => setBeginning(false)} />}
    </Panel>
  );
}

function NewEvening({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { asking, open } = useNewRoom(`api/rooms/${useRoom().room.code}/evenings`);
  const actions = (
    <Button kind="primary" icon="plus" onClick={() => open()}>
      {t.openRoom}
    </Button>
  );
  return (
    <Sheet title={t.newEvening} onClose={onClose} actions={actions}>
      <p>{t.newEveningHelp}</p>
      {asking}
    </Sheet>
  );
}
