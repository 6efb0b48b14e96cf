import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { coverOf } from "../games/catalog";
import { language, list, useText } from "../i18n";
import { Button, Icon, Panel } from "../ui";
import { TEXT } from "./text";
import type { DeckKey, KeptDeck, KeptFamily, RoomSummary } from "./types.gen";

const MOST_NAMES = 6;
const AT_A_TIME = 20;

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(language.get(), { dateStyle: "long" });

interface SectionProps {
  title: string;
  help?: string;
  action?: ComponentChildren;
  onMore: (() => void) | false;
  children: ComponentChildren[];
}

function Section({ title, help, action, onMore, children }: SectionProps) {
  const t = useText(TEXT);
  return (
    <Panel class="stack">
      <h2>{title}</h2>
      {help && <p class="small muted">{help}</p>}
      {action}
      {children.length > 0 && <ul class="plain-list owner-list">{children}</ul>}
      {onMore && (
        <Button kind="quiet" icon="down" onClick={onMore}>
          {t.more}
        </Button>
      )}
    </Panel>
  );
}

function useFirst<T>(items: T[]): [T[], (() => void) | false] {
  const [count, setCount] = useState(AT_A_TIME);
  return [items.slice(0, count), count < items.length && (() => setCount(count + AT_A_TIME))];
}

export function Decks(props: { decks: KeptDeck[]; onBring: (decks: DeckKey[]) => void }) {
  const t = useText(TEXT);
  const [shown, onMore] = useFirst(props.decks);
  const away = props.decks.filter((deck) => !deck.here).map((deck) => deck.key);
  const all = away.length > 1 && !onMore && (
    <Button kind="primary" icon="download" onClick={() => props.onBring(away)}>
      {t.bringAll(away.length)}
    </Button>
  );
  const help = shown.length ? t.decksHelp : t.noDecks;
  return (
    <Section title={t.decks} help={help} action={all} onMore={onMore}>
      {shown.map(({ key, name, kind, size, here }) => (
        <li key={`${key.owner}/${key.id}`}>
          <div>
            <h3 translate={false}>{name}</h3>
            <p class="small muted">{t.size[kind](size)}</p>
          </div>
          {here ? (
            <p class="small owner-note">
              <Icon name="check" /> {t.here}
            </p>
          ) : (
            <Button small aria-label={t.bringDeck(name)} onClick={() => props.onBring([key])}>
              {t.bring}
            </Button>
          )}
        </li>
      ))}
    </Section>
  );
}

export function Families(props: { families: KeptFamily[]; onOpen: (id: string) => void }) {
  const t = useText(TEXT);
  const [shown, onMore] = useFirst(props.families);
  return (
    <Section title={t.families} onMore={onMore}>
      {shown.map(({ id, name, people, touched }) => (
        <li key={id}>
          <div>
            <h3 translate={false}>{name || t.unnamed}</h3>
            <p class="small">{t.remembered(people)}</p>
            <p class="small muted">{day(touched)}</p>
          </div>
          <Button
            small
            aria-label={t.newEveningWith(name || t.unnamed)}
            onClick={() => props.onOpen(id)}
          >
            {t.newEvening}
          </Button>
        </li>
      ))}
    </Section>
  );
}

interface RoomListProps {
  rooms: RoomSummary[];
  onEnter: (room: RoomSummary) => void;
  onMore: (() => void) | false;
}

export function RoomList({ rooms, onEnter, onMore }: RoomListProps) {
  const t = useText(TEXT);
  function who({ guests }: RoomSummary): string {
    const rest = guests.length - MOST_NAMES;
    return list(rest > 0 ? [...guests.slice(0, MOST_NAMES), t.others(rest)] : guests) || t.nobody;
  }
  return (
    <Section title={t.rooms} help={rooms.length ? t.roomsHelp : t.noRooms} onMore={onMore}>
      {rooms.map((room) => (
        <li key={room.code}>
          <div>
            <h3 translate={false}>{room.code}</h3>
            <p class="small">{who(room)}</p>
            <p class="small muted">{day(room.touched)}</p>
            {room.waiting && (
              <p class="small owner-note">
                <Icon name="pause" /> {t.waiting(coverOf(room.waiting)?.title ?? room.waiting)}
              </p>
            )}
          </div>
          <Button small aria-label={t.enterRoom(room.code)} onClick={() => onEnter(room)}>
            {t.enter}
          </Button>
        </li>
      ))}
    </Section>
  );
}
