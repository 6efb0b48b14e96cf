/** Give a name and come in, or ask for your old place. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { CertificateHelp } from "../listen";
import { useRoom } from "../net/context";
import { explain } from "../net/refusals";
import type { ClaimView } from "../net/types.gen";
import { NamePicker } from "../party";
import { go } from "../state/route";
import { Button, LanguageChoice, Logo, Page, Panel, SendForm, Sheet, Skull } from "../ui";
import { join, LONGEST_NAME, myName } from "./arrival";
import { GuestRow } from "./GuestRow";
import { TEXT } from "./text";

export function JoinScreen() {
  const t = useText(TEXT);
  const { session, room, guest, send } = useRoom();
  const [error, setError] = useState<string>();
  const [returning, setReturning] = useState(false);
  const [namesake, setNamesake] = useState<number | null>(null);
  const [claim] = room.claims;
  const people = room.guests.filter((guest) => !guest.bot);

  async function enter(name: string) {
    const refusal = await join(session, name);
    setNamesake(refusal?.code === "name_taken" ? Number(refusal.details.guest) : null);
    if (refusal?.code === "room_locked") setReturning(await send({ type: "knock", name }));
    else if (refusal) setError(explain(refusal));
    else myName.set(name);
    return false;
  }
  const itIsMe = async (id: number) => setReturning(await send({ type: "claim", guest: id }));
  const known = error && guest(namesake);

  return (
    <Page class="joining">
      <Logo size="2.5rem" />
      <h1 class="center">{t.room(room.code)}</h1>
      <div class="row center joining-crowd">
        {people.slice(0, 12).map(({ id, skull, name }) => (
          <Skull key={id} n={skull} size="2.25rem" label={name} />
        ))}
      </div>
      {room.settings.open_house ? (
        <NamePicker />
      ) : (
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
            error={error}
            onInput={() => setError(undefined)}
            onSend={enter}
          />
        </Panel>
      )}
      {known ? (
        <Button kind="primary" icon="person" onClick={() => itIsMe(known.id)}>
          {t.thatIsMe(known.name)}
        </Button>
      ) : (
        people.length > 0 &&
        !room.settings.open_house && (
          <Button icon="person" onClick={() => setReturning(true)}>
            {t.wasHere}
          </Button>
        )
      )}
      <div class="row center">
        <Button kind="quiet" small icon="tv" onClick={() => go(room.code, "tv")}>
          {t.useAsTv}
        </Button>
        <Button kind="quiet" small icon="eye" onClick={() => go(room.code, "watch")}>
          {t.justWatch}
        </Button>
      </div>
      <div class="row center joining-foot">
        <CertificateHelp />
        <LanguageChoice hideLabel />
      </div>
      {returning && <Return claim={claim} onClose={() => setReturning(false)} />}
    </Page>
  );
}

function Return({ claim, onClose }: { claim?: ClaimView; onClose: () => void }) {
  const t = useText(TEXT);
  const { room, send, guest } = useRoom();
  const [asked, setAsked] = useState(claim !== undefined);
  const name = (id: number | null) => guest(id)?.name ?? "";
  const ask = async (id: number) => setAsked(await send({ type: "claim", guest: id }));
  return (
    <Sheet title={t.whoAreYou} onClose={onClose}>
      {claim ? (
        <div class="stack center" role="status">
          <p class="user-text">
            {claim.asks === "guest" && t.askedOwnPhone(name(claim.guest))}
            {claim.asks === "host" && t.showNumber(name(room.absent_host ?? room.host))}
            {claim.asks === "table" && t.showTheOthers}
          </p>
          <p class="display claim-number">{claim.number}</p>
          {claim.asks === "table" && claim.guest === (room.absent_host ?? room.host) && (
            <p class="muted small">{t.orFromTheTerminal}</p>
          )}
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
