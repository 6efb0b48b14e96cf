/** Give a name and come in, or ask for your old place. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { CertificateHelp } from "../listen";
import { useRoom } from "../net/context";
import { explain } from "../net/refusals";
import { go } from "../state/route";
import { Button, LanguageChoice, Logo, Page, Panel, SendForm, Sheet, Skull } from "../ui";
import { join, myName } from "./arrival";
import { GuestRow } from "./GuestRow";
import { TEXT } from "./text";

export const LONGEST_NAME = 20;
const LOCKED = { type: "error", id: null, code: "room_locked", details: {} } as const;

export function Door() {
  const t = useText(TEXT);
  const { session, room } = useRoom();
  const [error, setError] = useState<string>();
  const [returning, setReturning] = useState(false);
  const people = room.guests.filter((guest) => !guest.bot);

  async function enter(name: string) {
    const refusal = await join(session, name);
    if (refusal) setError(explain(refusal));
    else myName.set(name);
    return false;
  }

  return (
    <Page class="door">
      <Logo size="2.5rem" />
      <h1 class="center">{t.room(room.code)}</h1>
      <div class="row center door-crowd">
        {people.slice(0, 12).map((guest) => (
          <Skull key={guest.id} n={guest.skull} size="2.25rem" label={guest.name} />
        ))}
      </div>
      <Panel>
        <SendForm
          label={t.yourName}
          action={t.enter}
          value={myName.get()}
          limit={LONGEST_NAME}
          autocomplete="given-name"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="go"
          autoFocus
          error={error ?? (room.settings.locked ? explain(LOCKED) : undefined)}
          onInput={() => setError(undefined)}
          onSend={enter}
        />
      </Panel>
      {people.length > 0 && (
        <Button icon="person" onClick={() => setReturning(true)}>
          {t.wasHere}
        </Button>
      )}
      <div class="row center">
        <Button kind="quiet" small icon="tv" onClick={() => go(room.code, "tv")}>
          {t.useAsTv}
        </Button>
        <Button kind="quiet" small icon="eye" onClick={() => go(room.code, "watch")}>
          {t.justWatch}
        </Button>
      </div>
      <div class="row center door-foot">
        <CertificateHelp />
        <LanguageChoice hideLabel />
      </div>
      {returning && <Return onClose={() => setReturning(false)} />}
    </Page>
  );
}

function Return({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { room, send, guest } = useRoom();
  const [asked, setAsked] = useState(false);
  const [claim] = room.claims;
  const ask = async (id: number) => setAsked(await send({ type: "claim", guest: id }));
  return (
    <Sheet title={t.whoAreYou} onClose={onClose}>
      {claim ? (
        <div class="stack center" role="status">
          <p>{t.showNumber(guest(room.host)?.name ?? "")}</p>
          <p class="display claim-number">{claim.number}</p>
        </div>
      ) : (
        <>
          <p class="muted" role="status">
            {asked ? t.notAdmitted : t.hostWillAdmit}
          </p>
          {room.guests
            .filter((each) => !each.bot)
            .map((each) => (
              <GuestRow key={each.id} guest={each} onPick={() => ask(each.id)} />
            ))}
        </>
      )}
    </Sheet>
  );
}
