/** With `--share`: the host's link for guests elsewhere, and news of it at any point of the evening. */

import { useEffect, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { useRoom } from "../../net/context";
import { myToken } from "../../net/token";
import { createStore, useStore } from "../../state";
import { Button, copy, Sheet, toast } from "../../ui";
import { TEXT } from "./text";
import type { Sharing } from "./types.gen";

const OFF: Sharing = { state: "off", link: null };
const LOOK_EVERY = 5000;

const sharing = createStore(OFF);

export function FarLink() {
  const t = useText(TEXT);
  const { state, link } = useStore(sharing);
  if (state === "off") return null;
  if (!link) return <p class="small muted">{state === "down" ? t.down : t.opening}</p>;
  return (
    <Button small icon="globe" onClick={async () => toast((await copy(link)) ? t.copied : link)}>
      {t.copyFarLink}
    </Button>
  );
}

export function FarLinkNews() {
  const t = useText(TEXT);
  const { room } = useRoom();
  const [hasMoved, setHasMoved] = useState(false);
  const { state, link } = useStore(sharing);
  const [last, setLast] = useState(OFF);
  useEffect(() => follow(room.code), [room.code]);
  useEffect(() => {
    if (state === "down") toast(t.down, "bad");
    else if (link && last.link && link !== last.link) setHasMoved(true);
    else if (link && last.state === "down") toast(t.back);
    setLast({ state, link: link ?? last.link });
  }, [state, link]);
  return (
    <Sheet open={hasMoved} title={t.newLink} onClose={() => setHasMoved(false)}>
      <p>{t.moved}</p>
      <FarLink />
    </Sheet>
  );
}

/** Not by `call`, which would hold the guest's taps until it is answered. */
function follow(code: string): () => void {
  let stopped = false;
  const timer = setInterval(look, LOOK_EVERY);
  async function look() {
    const headers = { Authorization: `Bearer ${myToken()}` };
    const reply = await fetch(`api/rooms/${code}/sharing`, { headers }).catch(() => null);
    const now: Sharing | null = reply?.ok ? await reply.json().catch(() => null) : null;
    if (now?.state === "off") clearInterval(timer);
    if (now && !stopped) sharing.set(now);
  }
  look();
  return () => {
    stopped = true;
    clearInterval(timer);
    sharing.set(OFF);
  };
}
