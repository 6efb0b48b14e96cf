import { useRoom } from "../net/context";
import type { TableNow, Wait } from "../net/session";
import { useSharing } from "../sharing";

const end = (wait: Wait) => wait.endsAt ?? Number.MAX_VALUE;

/** The one whose clock ends soonest. Without clocks, the last, which interrupted the others. */
export const mostPressing = (waits: Wait[]): Wait | undefined =>
  [...waits].reverse().sort((a, b) => end(a) - end(b))[0];

export const ownWait = ({ waits, seat }: TableNow): Wait | undefined =>
  mostPressing(waits.filter(({ seats }) => seats.includes(seat ?? -1)));

/** The host moves a show along, or whoever holds her phone. If she is elsewhere, any player may. */
export function useLeader(table: TableNow) {
  const { session, room, guest } = useRoom();
  const atHand = useSharing().sharers.find(({ here }) => here.isHost);
  const isHost = !!atHand;
  const host = guest(room.host);
  const away = !isHost && !host?.online;
  const isElsewhere =
    room.tables.length > 1 && !room.playing?.seats.some((sitter) => sitter.guest === room.host);
  return {
    through: atHand?.here.session ?? session,
    isHost,
    name: host?.name ?? "",
    away,
    leads: isHost || ((away || isElsewhere) && table.seat !== null),
  };
}
