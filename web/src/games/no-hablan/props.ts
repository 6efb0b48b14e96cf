import type { TableProps } from "../contract";
import type { Event, Move, View, You } from "./types.gen";

export type Props = TableProps<View, Move, Event>;

/** For what only a seated player sees. */
export type PlayerProps = Props & { you: You };

export const nameOf = ({ seats }: Pick<Props, "seats">, seat: number | null | undefined): string =>
  seats[seat ?? -1]?.name ?? "";

/** A wait's id is its subject, then numbers: `loss:3`, `call:17:vote`. */
export const waitFor = ({ waits }: Props, subject: string) =>
  waits.find(({ id }) => `${id}:`.startsWith(`${subject}:`));

/** The turn or the answer window in which this seat may use its cards. */
export const cardWait = ({ waits, seat }: Props) =>
  waits.find(({ id, seats }) => /^(turn|loss|swap):/.test(id) && seats.includes(seat ?? -1));

/** With real cards, only the people at the table know whose turn it is. */
export const isInTurn = ({ house, turn }: View, seat: number): boolean =>
  !house.real_cards && turn === seat;
