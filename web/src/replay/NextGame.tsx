import { useEffect } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { usePhone } from "../net/phone";
import { go, type Role } from "../state/route";
import { announce, Button, buzz, play } from "../ui";
import { TEXT } from "./text";

/** Someone who watches a replay is still in their room, and is called back when a game begins. */
export function NextGame({ code, role }: { code: string; role: Role }) {
  const t = useText(TEXT);
  const { sessions } = usePhone(code, role);
  const room = sessions.map((session) => session.room.get()).find(Boolean);
  const match = room?.playing?.match;
  const begun = !!match && !room.results.some((result) => result.match === match);
  useEffect(() => {
    if (!begun) return;
    buzz();
    play("turn");
    announce(textOf(TEXT).begun);
  }, [begun]);
  if (!begun) return null;
  return (
    <div class="next-game paper row center">
      <b>{t.begun}</b>
      <Button small kind="primary" onClick={() => (role === "guest" ? go(code) : go(code, role))}>
        {t.toTable}
      </Button>
    </div>
  );
}
