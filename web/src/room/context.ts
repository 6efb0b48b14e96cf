import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Request } from "../net/link";
import { explain } from "../net/refusals";
import type { Session, TableNow } from "../net/session";
import type { GameInfo, GuestView, Room } from "../net/types.gen";
import type { Role } from "../route";
import { toast } from "../ui";

export interface Here {
  session: Session;
  room: Room;
  role: Role;
  me: GuestView | undefined;
  isHost: boolean;
  games: GameInfo[];
  /** Null in the lobby. */
  table: TableNow | null;
}

export const RoomContext = createContext<Here | null>(null);

export function useRoom() {
  const here = useContext(RoomContext) as Here;
  return {
    ...here,
    guest: (id: number | null) => here.room.guests.find((guest) => guest.id === id),
    /** Whether it was done. A refusal is shown. */
    async send(request: Request): Promise<boolean> {
      const reply = await here.session.request(request);
      if (reply.type === "error") toast(explain(reply), "bad");
      return reply.type === "ok";
    },
  };
}
