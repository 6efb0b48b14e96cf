import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { type Language, language, textOf } from "../i18n";
import { type Here, hereOf } from "../net/context";
import type { Phone } from "../net/phone";
import type { GuestView } from "../net/types.gen";
import { load, save } from "../state";
import type { Role } from "../state/route";
import { toast } from "../ui";
import { holderOf, type Lifted, lift, type Person } from "./holder";
import { TEXT } from "./text";

export interface Sharer extends Person {
  here: Here;
  guest: GuestView;
}

export interface Sharing {
  phone: Phone;
  /** Everyone on this phone, even if that is one person. */
  sharers: Sharer[];
  /** Those whom a game is waiting for, the most pressing first. */
  needed: Sharer[];
  /** Whose session the screen is drawn from. */
  shown: Sharer | undefined;
  covered: boolean;
  /** Shows someone's screen. With null, lets the curtain down. */
  open(sharer: Sharer | null): void;
}

export const SharingContext = createContext<Sharing | null>(null);

export const useSharing = () => useContext(SharingContext) as Sharing;

function sharersOn(phone: Phone, role: Role): Sharer[] {
  const all = phone.sessions.flatMap((session) => hereOf(session, role) ?? []);
  return all.flatMap((here) => {
    const { me: guest, room, table } = here;
    if (!guest) return [];
    const seat = room.playing?.seats.findIndex((sitter) => sitter.guest === guest.id) ?? -1;
    const match = seat < 0 || table?.outcome ? null : (room.playing?.match ?? null);
    // Each session hears of a step in its own time, so all go by the one that is furthest on.
    const [latest] = all
      .flatMap((each) => (each.table?.match === match ? each.table : []))
      .sort((a, b) => b.step - a.step);
    const waits = room.playing?.seats[seat]?.stand_in ? [] : (latest?.waits ?? []);
    const calls = waits.filter(({ seats }) => seats.includes(seat)).map(({ id }) => id);
    return { id: guest.id, match, calls, here, guest };
  });
}

/** A vote or an answer holds up a turn, so it comes first. */
const isInterrupted = ({ here, calls }: Sharer) =>
  !!here.table?.waits.some(({ id, pace }) => calls.includes(id) && pace !== "think");

export function useSharingOf(phone: Phone, role: Role): Sharing {
  const sharers = sharersOn(phone, role);
  const [lifted, setLifted] = useState<Lifted | null>(null);
  const connecting = phone.sessions.filter((each) => !each.room.get() && !each.outside.get());
  const expected = sharers.length + connecting.filter((each) => each !== phone.newcomer).length;
  // When the last but one leaves, the phone may still be in their hands.
  const wasShared = useRef(false);
  const holder = holderOf(sharers, lifted);
  const hasSecrets = sharers.some(({ match }) => match);
  wasShared.current = expected > 1 || (wasShared.current && !holder && hasSecrets);
  if (lifted && !holder) setLifted(null);

  const shown = holder ?? sharers.find(({ here }) => here.isHost) ?? sharers[0];
  const covered = wasShared.current && !holder && hasSecrets;
  const needed = sharers
    .filter(({ calls }) => calls.length)
    .sort((a, b) => Number(isInterrupted(b)) - Number(isInterrupted(a)));

  useFarewells(sharers);
  useTellingServer(expected === sharers.length ? sharers : [], phone.sessions.length > 1);
  useOwnLanguage(sharers.length > 1 && !covered ? shown : undefined);

  function open(sharer: Sharer | null) {
    if (covered || sharer?.id !== shown?.id) sharer?.here.session.catchUp();
    setLifted(sharer && lift(sharer, sharers));
  }

  return { phone, sharers, needed, shown, covered, open };
}

/** The rules' short windows wait for someone who has yet to be handed the phone. */
function useTellingServer(sharers: Sharer[], isShared: boolean): void {
  const told = useRef(new Map<number, boolean>()).current;
  // The others may have left while this page was closed, and the server must then be told too.
  const wasShared = useRef(false);
  wasShared.current ||= isShared;
  useEffect(() => {
    const sharing = sharers.length > 1;
    for (const { id, here } of sharers) {
      if (wasShared.current && told.get(id) !== sharing) {
        told.set(id, sharing);
        here.session.request({ type: "share_device", sharing });
      }
    }
  });
}

function useFarewells(sharers: Sharer[]): void {
  const before = useRef(sharers);
  useEffect(() => {
    const gone = before.current.find(({ id }) => sharers.every((each) => each.id !== id));
    if (gone && sharers.length) toast(textOf(TEXT).gone(gone.guest.name));
    before.current = sharers;
  });
}

/** Each keeps the language that they last chose while the phone was theirs. */
function useOwnLanguage(holder: Sharer | undefined): void {
  const key = holder && `language.${holder.here.room.code}.${holder.id}`;
  useEffect(() => {
    if (!key) return;
    const stop = language.subscribe(() => save(key, language.get()));
    language.set(load<Language>(key, language.get()));
    return stop;
  }, [key]);
}
