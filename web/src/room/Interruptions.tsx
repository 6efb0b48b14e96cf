/** What can come up on any screen of a room. */

import { useEffect, useRef, useState } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { sendBy, useRoom } from "../net/context";
import type { Link } from "../net/link";
import { useSharing } from "../sharing";
import { useStore } from "../state";
import { Floaters } from "../talk";
import { announce, Button, buzz, Glow, Icon, play, Sheet, toast } from "../ui";
import { TEXT } from "./text";

const TOUCHES = ["pointerdown", "keydown"];

export function Interruptions() {
  const { room, isHost, ownsRoom, me } = useRoom();
  const joined = me !== undefined;
  const was = useRef({ isHost, joined });
  useEffect(() => {
    const t = textOf(TEXT);
    if (was.current.joined && !joined) toast(t.noLongerIn);
    else if (was.current.joined && isHost && !was.current.isHost)
      toast(ownsRoom ? t.nowHost : t.nowDeputy, "good");
    was.current = { isHost, joined };
  }, [isHost, joined]);
  const match = useRef(room.playing?.match);
  useEffect(() => {
    const isCutShort =
      !room.settings.open_house &&
      match.current &&
      !room.results.some((each) => each.match === match.current);
    if (isCutShort && !room.playing && !isHost) toast(textOf(TEXT).gameEnded);
    match.current = room.playing?.match;
  }, [room.playing?.match]);
  return (
    <>
      <Floaters />
      <Nudge />
      <Knock />
    </>
  );
}

/** An iPhone neither buzzes nor, when silenced, rings. So a light stays on until it is touched. */
function Nudge() {
  const { sharers } = useSharing();
  const [nudged, setNudged] = useState(false);
  useEffect(() => {
    const stops = sharers.map(({ here, guest }) =>
      here.session.listen(({ type }) => {
        if (type !== "nudged") return;
        buzz([200, 100, 200, 100, 200]);
        play("turn");
        toast(`${sharers.length > 1 ? `${guest.name}: ` : ""}${textOf(TEXT).nudged}`);
        setNudged(true);
      }),
    );
    const notice = () => setNudged(false);
    for (const touch of TOUCHES) addEventListener(touch, notice, true);
    return () => {
      for (const stop of stops) stop();
      for (const touch of TOUCHES) removeEventListener(touch, notice, true);
    };
  }, [sharers.map(({ guest }) => guest.name).join()]);
  return nudged ? <Glow urgent /> : null;
}

/** For anyone on this phone, whoever is holding it. */
function Knock() {
  const t = useText(TEXT);
  const { guest } = useRoom();
  const { sharers } = useSharing();
  const asked = sharers.find(({ here }) => here.room.claims.length)?.here;
  const claim = asked?.room.claims[0];
  if (!asked || !claim) return null;
  const holder = guest(claim.guest);
  const newcomer = claim.name === null ? t.wantsToWatch : t.wantsToJoin(claim.name);
  const who =
    claim.asks === "guest" && sharers.length < 2
      ? t.claimsYours
      : holder
        ? t.claims(holder.name)
        : newcomer;
  const answer = (allow: boolean) => () =>
    sendBy(asked.session, { type: "admit", claim: claim.number, allow });
  const actions = (
    <>
      <Button onClick={answer(false)}>{t.turnAway}</Button>
      <Button kind="primary" onClick={answer(true)}>
        {t.letIn}
      </Button>
    </>
  );
  return (
    <Sheet key={claim.number} title={t.knock} onClose={answer(false)} actions={actions}>
      <p class="user-text">{who}</p>
      <p class="display claim-number center">{claim.number}</p>
      {claim.asks === "table" && <p class="muted small">{t.onlyLent}</p>}
    </Sheet>
  );
}

export function LinkBanner({ link }: { link: Link }) {
  const t = useText(TEXT);
  const lost = useStore(link.status) === "lost";
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!lost) return;
    announce(textOf(TEXT).reconnecting);
    // As a popover it also shows above an open sheet.
    banner.current?.showPopover?.();
  }, [lost]);
  return lost ? (
    <div ref={banner} class="link-banner" popover="manual">
      <Icon name="offline" />
      {t.reconnecting}
    </div>
  ) : null;
}
