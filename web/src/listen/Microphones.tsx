/** One's own microphone, and whom the referee cannot hear. */

import { list, useText } from "../i18n";
import { useRoom } from "../net/context";
import { useStore } from "../state";
import { cx, Icon, Panel, Pressable, Skull } from "../ui";
import { Command, useAnswer } from "./Consent";
import { usePlayers } from "./Listening";
import { ears, isOpen, loudness, sheet, wish } from "./state";
import { TEXT } from "./text";

export function Microphones() {
  const t = useText(TEXT);
  const { role, me } = useRoom();
  const { players, plays } = usePlayers();
  const now = useStore(ears);
  if (now?.referee === "absent") return null;
  const muted = players.filter(({ id }) => !now?.live.includes(id) && id !== me?.id);
  const isReady = now?.referee === "ready";
  const names = list(muted.map(({ name }) => name));
  const allHeard = plays ? t.othersHeard : t.allHeard;
  return (
    <div class="microphones">
      {plays && <Switch />}
      {role === "tv" && <Mic crossed={!isReady || muted.length > 0} />}
      <p class="microphones-others muted" role="status">
        {isReady &&
          role === "tv" &&
          muted.map(({ id, skull }) => <Skull key={id} n={skull} size="1.5em" />)}
        <span class="user-text">
          {!isReady ? t.notListening : muted.length ? t.muted(names) : allHeard}
        </span>
      </p>
    </div>
  );
}

function Switch() {
  const t = useText(TEXT);
  const { room } = useRoom();
  const answer = useAnswer();
  const chosen = useStore(wish);
  const open = useStore(isOpen);
  const hasAgreed = chosen.room === room.code && chosen.answer !== "declined";
  const on = hasAgreed && chosen.answer === "on";
  function press() {
    if (!isSecureContext) sheet.set("insecure");
    else if (!hasAgreed) sheet.set("consent");
    else answer(on ? "muted" : "on");
  }
  const [state, action] = on ? [open ? t.on : t.opening, t.tapToMute] : [t.off, t.tapToTurnOn];
  return (
    <Pressable class={cx("microphone-switch", open && "microphone-on")} onClick={press}>
      {open ? <Meter /> : <Mic crossed={!on} />}
      <span>
        <strong>{state}</strong> <small>{isSecureContext ? action : t.tapForWhy}</small>
      </span>
    </Pressable>
  );
}

function Meter() {
  return (
    <span class="microphone-meter" style={{ "--loudness": useStore(loudness) }}>
      <Mic crossed={false} />
    </span>
  );
}

function Mic({ crossed }: { crossed: boolean }) {
  return (
    <span class={cx("mic", crossed && "mic-crossed")}>
      <Icon name="mic" />
    </span>
  );
}

export function MissingReferee() {
  const t = useText(TEXT);
  if (useStore(ears)?.referee !== "absent") return null;
  return (
    <Panel class="stack listen-absent">
      <p>{t.absent}</p>
      <Command />
    </Panel>
  );
}
