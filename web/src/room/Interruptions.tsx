/** What can come up on any screen of a room. */

import { useEffect, useRef } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Link } from "../net/link";
import { useStore } from "../state";
import { Floaters } from "../talk";
import { announce, Button, buzz, Icon, play, Sheet, toast } from "../ui";
import { TEXT } from "./text";

export function Interruptions() {
  const { session, room, isHost, ownsRoom, me } = useRoom();
  useEffect(
    () =>
      session.listen(({ type }) => {
        if (type !== "nudged") return;
        buzz([200, 100, 200, 100, 200]);
        play("turn");
        toast(textOf(TEXT).nudged);
      }),
    [session],
  );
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
    const isCutShort = match.current && !room.results.some((each) => each.match === match.current);
    if (isCutShort && !room.playing && !isHost) toast(textOf(TEXT).gameEnded);
    match.current = room.playing?.match;
  }, [room.playing?.match]);
  return (
    <>
      <Floaters />
      {joined && <Knock />}
    </>
  );
}

function Knock() {
  const t = useText(TEXT);
  const { room, guest, send } = useRoom();
  const [claim] = room.claims;
  if (!claim) return null;
  const holder = guest(claim.guest);
  const newcomer = claim.name === null ? t.wantsToWatch : t.wantsToJoin(claim.name);
  const who = claim.asks === "guest" ? t.claimsYours : holder ? t.claims(holder.name) : newcomer;
  const answer = (allow: boolean) => () => send({ type: "admit", claim: claim.number, allow });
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
