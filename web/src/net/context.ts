import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Role } from "../state/route";
import { toast } from "../ui";
import type { Request } from "./link";
import { explain } from "./refusals";
import type { Session, TableNow } from "./session";
import type { GameInfo, GuestView, Room } from "./types.gen";

export interface Here {
  session: Session;
  room: Room;
  role: Role;
  me: GuestView | undefined;
  /** Leads the evening: the host, or her deputy while she is away. */
  isHost: boolean;
  /** The host herself, who alone may remove, lock, let in and delete. */
  ownsRoom: boolean;
  games: GameInfo[];
  /** Null in the lobby. */
  table: TableNow | null;
}

export function hereOf(session: Session, role: Role): Here | null {
  const room = session.room.get();
  const table = session.table.get();
  const games = session.games.get();
  if (!room) return null;
  const me = room.guests.find((guest) => guest.id === room.you);
  const current = table && table.match === room.playing?.match ? table : null;
  const isHost = !!me && me.id === room.host;
  const ownsRoom = isHost && room.absent_host === null;
  return { session, room, role, me, games, isHost, ownsRoom, table: current };
}

export const RoomContext = createContext<Here | null>(null);

export function useRoom() {
  const here = useContext(RoomContext) as Here;
  return {
    ...here,
    /** This screen came by the link that only watches. */
    isAudience: here.room.audience === here.room.code,
    guest: (id: number | null) => here.room.guests.find((guest) => guest.id === id),
    send: (request: Request) => sendBy(here.session, request),
  };
}

/** Whether it was done. A refusal is shown. */
export async function sendBy(session: Session, request: Request): Promise<boolean> {
  const reply = await session.request(request);
  if (reply.type === "error") toast(explain(reply), "bad");
  return reply.type === "ok";
}
