import type { TableProps } from "../contract";
import type { Event, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Event>;

export type Constraint = View["constraints"][number];

/** On a phone of their own, with no seat. */
export const isWatcher = ({ seat, tv, replay }: Props) => seat === null && !tv && !replay;
