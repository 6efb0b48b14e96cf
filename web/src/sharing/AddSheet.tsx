/** Someone with no phone comes in on this one, as they would at the door. */

import { useEffect, useRef, useState } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Request } from "../net/link";
import { explain } from "../net/refusals";
import type { Session } from "../net/session";
import { Button, SendForm, Sheet, toast } from "../ui";
import { useSharing } from "./sharing";
import { TEXT } from "./text";

export function AddSheet({ session }: { session: Session }) {
  const t = useText(TEXT);
  const { room, guest } = useRoom();
  const { phone, sharers } = useSharing();
  const [error, setError] = useState<string>();
  const [namesake, setNamesake] = useState<number | null>(null);
  const added = sharers.find(({ here }) => here.session === session);
  const knock = added
    ? null
    : (session.outside.get()?.knock ?? session.room.get()?.claims[0]?.number);
  const hadKnocked = useRef(false);
  const close = () => phone.endAdding();

  useEffect(() => {
    if (added) {
      toast(textOf(TEXT).added(added.guest.name), "good");
      close();
    } else if (hadKnocked.current && !knock) setError(textOf(TEXT).turnedAway);
    hadKnocked.current = !!knock;
  }, [added?.id, knock]);

  async function ask(request: Request) {
    const reply = await session.request(request);
    const refusal = reply.type === "error" ? reply : undefined;
    setError(refusal && explain(refusal));
    setNamesake(refusal?.code === "name_taken" ? Number(refusal.details.guest) : null);
    return false;
  }

  const known = guest(namesake);
  const isElsewhere = known && !known.bot && sharers.every(({ id }) => id !== known.id);
  return (
    <Sheet title={t.add} onClose={close}>
      {knock ? (
        <div class="stack center" role="status">
          <p>{t.mustBeLetIn}</p>
          <p class="display claim-number">{knock}</p>
        </div>
      ) : (
        <>
          <p class="muted">{t.addHelp}</p>
          <SendForm
            label={t.theirName}
            action={t.addThem}
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            autoFocus
            limit={200}
            error={error}
            onInput={() => setError(undefined)}
            onSend={(name) => ask({ type: room.settings.locked ? "knock" : "join", name })}
          />
          {error && isElsewhere && (
            <Button icon="person" onClick={() => ask({ type: "claim", guest: known.id })}>
              {t.moveHere(known.name)}
            </Button>
          )}
        </>
      )}
    </Sheet>
  );
}
