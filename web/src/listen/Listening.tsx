/** Joins the guest's wish to their microphone, and their microphone to the server. */

import { useEffect, useMemo } from "preact/hooks";
import { textOf } from "../i18n";
import { useRoom } from "../net/context";
import { useStore } from "../state";
import { speaking, toast } from "../ui";
import { Consent, TroubleSheet } from "./Consent";
import { capture, type Trouble, troubleOf } from "./capture";
import { Line } from "./line";
import { ears, isOpen, loudness, sheet, wish } from "./state";
import { TEXT } from "./text";
import type { ToPhone } from "./types.gen";

/** The people at the table now, or those who would sit down if a game began. */
export function usePlayers() {
  const { room, me } = useRoom();
  const seated = room.playing?.seats.filter((seat) => !seat.stand_in).map((seat) => seat.guest);
  const ids = seated ?? room.lineup;
  const players = room.guests.filter((guest) => !guest.bot && ids.includes(guest.id));
  return { players, plays: players.some((guest) => guest.id === me?.id) };
}

export function Listening() {
  const { room, session } = useRoom();
  const line = useLine(room.code, session.token);
  const { plays } = usePlayers();
  const chosen = useStore(wish);
  const shown = useStore(sheet);
  const referee = useStore(ears)?.referee;
  const answer = chosen.room === room.code ? chosen.answer : null;
  // A lost line does not close the microphone: it is usually back within seconds.
  useMicrophone(line, plays && answer === "on" && referee !== "absent");
  const shouldAsk = plays && answer === null && referee === "ready" && isSecureContext;
  useEffect(() => {
    if (shouldAsk) sheet.set("consent");
  }, [shouldAsk]);
  if (shown === null) return null;
  return shown === "consent" ? <Consent /> : <TroubleSheet trouble={shown} />;
}

function useLine(room: string, token: string): Line {
  const line = useMemo(() => new Line(room, token, receive), [room, token]);
  useEffect(
    () => () => {
      line.close();
      sheet.set(null);
    },
    [line],
  );
  return line;
}

function receive(message: ToPhone | null): void {
  const t = textOf(TEXT);
  if (message?.type === "behind") toast(t.behind, "bad");
  if (message && message.type !== "ears") return;
  const before = ears.get();
  ears.set(message);
  if (!before || !message) return;
  if (before.referee !== message.referee) {
    toast(message.referee === "ready" ? t.back : t.restarting);
  }
  if (before.yours && !message.yours && isOpen.get()) {
    mute();
    toast(t.elsewhere);
  }
}

const mute = () => wish.set({ ...wish.get(), answer: "muted" });

function useMicrophone(line: Line, on: boolean): void {
  useEffect(() => {
    if (!on) return;
    let isWanted = true;
    function take(packet: Int16Array<ArrayBuffer>) {
      if (!isWanted) return;
      loudness.set(Math.min(Math.sqrt(Math.max(...packet) / 8000), 1) || 0);
      // A card that the phone reads aloud is not its guest's slip.
      if (ears.get()?.wanted) line.send(speaking.get() ? packet.fill(0) : packet);
    }
    function fail(trouble: Trouble) {
      if (!isWanted) return;
      mute();
      sheet.set(trouble);
    }
    const opening = capture(take, () => fail("broken")).then(
      (close) => {
        if (isWanted) {
          isOpen.set(true);
          line.turn(true);
        }
        return close;
      },
      (error) => fail(troubleOf(error)),
    );
    return () => {
      isWanted = false;
      isOpen.set(false);
      line.turn(false);
      opening.then((close) => close?.());
    };
  }, [line, on]);
}
