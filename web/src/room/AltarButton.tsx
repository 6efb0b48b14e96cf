/** The way to the family's altar from a phone. Nothing more is loaded for those who pass it by. */

import { useState } from "preact/hooks";
import { PrintAltar } from "../decks";
import { family, useAltar, waitsForHost } from "../family/state";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { lazy } from "../net/lazy";
import { useStore } from "../state";
import { Candle, Icon, Pressable, Sheet } from "../ui";
import { Invitation } from "./Invitation";
import { TEXT } from "./text";
import "./altar-button.css";

const AltarSheet = lazy(async () => (await import("../family/AltarSheet")).AltarSheet);
const Faces = lazy(async () => (await import("../family/Faces")).Faces);

export function AltarButton() {
  const t = useText(TEXT);
  const view = useStore(family);
  const count = useAltar().length;
  const waiting = view?.is_host ? view.people.filter(waitsForHost).length : 0;
  const [open, setOpen] = useState(false);
  const [inviting, setInviting] = useState(false);
  const { room, me } = useRoom();
  const isClosed = !me || (room.settings.open_house && !view?.is_host && !view?.approving);
  if (isClosed && !count) return null;
  return (
    <>
      <Pressable class="altar-button panel" onClick={() => setOpen(true)}>
        {count > 0 && (
          <span class="altar-faces">
            <Faces />
          </span>
        )}
        <Candle size="2.75rem" />
        <span class="grow">
          <bdi class="display">{view?.name || t.familyAltar}</bdi>
          <span class="help">{count ? t.onAltar(count) : t.bringSomeone}</span>
          {waiting > 0 && <strong class="highlight">{t.toApprove(waiting)}</strong>}
        </span>
        <Icon name="next" />
      </Pressable>
      {open && (
        <AltarSheet
          printing={<PrintAltar />}
          onInvite={() => setInviting(true)}
          onClose={() => setOpen(false)}
        />
      )}
      <Sheet open={inviting} title={t.invite} onClose={() => setInviting(false)}>
        <p class="center">{t.inviteAhead}</p>
        <Invitation />
      </Sheet>
    </>
  );
}
