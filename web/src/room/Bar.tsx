/** The top of a phone's screen, and the menu behind it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { WaysToPlay } from "../party";
import { Sharers } from "../sharing";
import { ShowSwitches } from "../show";
import { useStore } from "../state";
import { go } from "../state/route";
import { TalkButton } from "../talk";
import {
  Button,
  Confirm,
  IconButton,
  LanguageChoice,
  MuteButton,
  Pressable,
  Sheet,
  Skull,
  Toggle,
  wantsHints,
} from "../ui";
import { GuestList } from "./GuestList";
import { HouseRules } from "./HouseRules";
import { Invitation, useAddress } from "./Invitation";
import { DeleteRoom, DeletionDate, RemovedGuests, Replays } from "./Keeping";
import { TEXT } from "./text";

export function Bar({ children }: { children: ComponentChildren }) {
  const t = useText(TEXT);
  const { me } = useRoom();
  const [open, setOpen] = useState(false);
  return (
    <div class="bar">
      <Pressable class="bar-me" aria-label={t.menu} onClick={() => setOpen(true)}>
        <Skull n={me?.skull} />
        <span class="bar-dots own-colours" />
      </Pressable>
      {children}
      <TalkButton />
      {open && <Menu onClose={() => setOpen(false)} />}
    </div>
  );
}

function Menu({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { room, table, me, isHost, isAudience, ownsRoom, send } = useRoom();
  const { address } = useAddress();
  const underWay = table && !table.outcome;
  const pause = async () => (await send({ type: "pause", paused: true })) && onClose();
  return (
    <Sheet title={t.room(room.code)} onClose={onClose}>
      <div class="row spread">
        <LanguageChoice hideLabel />
        <MuteButton />
      </div>
      {isHost && underWay && !room.playing?.paused && (
        <Button icon="pause" onClick={pause}>
          {t.pause}
        </Button>
      )}
      {!me && !isAudience && (
        <Button kind="primary" icon="person" onClick={() => go(room.code)}>
          {t.joinIn}
        </Button>
      )}
      <GuestList />
      <Sharers />
      <Toggle label={t.hints} value={useStore(wantsHints)} onChange={wantsHints.set} />
      {isHost && <HouseRules />}
      {ownsRoom && room.playing && <WaysToPlay address={address} />}
      <RemovedGuests />
      <Invitation />
      <Replays />
      {isHost && underWay && room.tables.length === 1 && (
        <Confirm
          icon="close"
          question={t.reallyEnd}
          onConfirm={() => send({ type: "end", match: table.match })}
        >
          {t.endGame}
        </Confirm>
      )}
      <DeletionDate />
      {ownsRoom && !underWay && <DeleteRoom />}
    </Sheet>
  );
}

/** A TV's few controls, for whoever has the mouse. */
export function TvCorner() {
  const t = useText(TEXT);
  const [open, setOpen] = useState(false);
  const fill = () => document.documentElement.requestFullscreen().finally(() => setOpen(false));
  return (
    <span class="tv-corner">
      <MuteButton />
      <IconButton icon="settings" label={t.menu} onClick={() => setOpen(true)} />
      <Sheet open={open} title={t.menu} onClose={() => setOpen(false)}>
        <LanguageChoice />
        <ShowSwitches />
        {document.fullscreenEnabled && (
          <Button icon="tv" onClick={fill}>
            {t.fullScreen}
          </Button>
        )}
      </Sheet>
    </span>
  );
}
