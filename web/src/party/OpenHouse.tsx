/** A room that runs itself, for passers-by. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../i18n";
import { LANGUAGE_CODES } from "../i18n/languages.gen";
import { useRoom } from "../net/context";
import { Button, Candle, Garland, Logo, Marigold, Page, Panel, Skull } from "../ui";
import { useNow } from "./overview";
import { TEXT } from "./text";
import "./party.css";

const CARD_MS = 14_000;

export function NamePicker() {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  // Others' arrivals must not move a name from under the thumb.
  const names = useMemo(() => room.names, []);
  return (
    <Panel class="stack">
      <h2 class="center">{t.pickName}</h2>
      <div class="name-picker" translate={false}>
        {names.map((name) => (
          <Button key={name} onClick={() => send({ type: "join", name })}>
            {name}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

export function NextGameNote() {
  const t = useText(TEXT);
  const { room, me } = useRoom();
  const due = useMemo(() => Date.now() + 1000 * (room.starts_in ?? 0), [room]);
  const seconds = Math.max(Math.ceil((due - useNow(500)) / 1000), 0);
  const counting = me ? t.startsIn(seconds) : t.nextStartsIn(seconds);
  return <p class="center highlight">{room.starts_in === null ? t.nextBySelf : counting}</p>;
}

const ART = [
  <Skull key="skull" n={2} size="9rem" />,
  <Candle key="candle" size="9rem" />,
  <Marigold key="marigold" size="9rem" />,
  <Skull key="sugar" n={7} size="9rem" />,
];

/** The children are the invitation. */
export function IdleTv({ children }: { children: ComponentChildren }) {
  const { room } = useRoom();
  const card = Math.floor(useNow(1000) / CARD_MS) % ART.length;
  const visitors = room.guests.filter(({ id, bot }) => !bot && room.lineup.includes(id));
  return (
    <Page tv class="idle-tv">
      <div class="stack center">
        <h1>
          <Logo compact size="3rem" />
        </h1>
        {children}
        <p class="display highlight">
          {LANGUAGE_CODES.map((code) => TEXT[code].comePlay).join(" · ")}
        </p>
      </div>
      <div class="stack center">
        <Garland>{ART[card]}</Garland>
        <div key={card} class="idle-about rise" translate={false}>
          {LANGUAGE_CODES.map((code) => (
            <section key={code} lang={code}>
              <h2 class="highlight">{TEXT[code].about[card]?.title}</h2>
              <p>{TEXT[code].about[card]?.text}</p>
            </section>
          ))}
        </div>
        <div class="row center">
          {room.starts_in !== null && (
            <>
              {visitors.slice(0, 8).map(({ id, skull, name }) => (
                <Skull key={id} n={skull} label={name} size="3.5rem" class="pop" />
              ))}
              <NextGameNote />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
