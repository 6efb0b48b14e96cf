import { createStore, remembered } from "../state";
import type { Trouble } from "./capture";
import type { Ears } from "./types.gen";

/** What the server last said. Null while the line is down. */
export const ears = createStore<Ears | null>(null);

/** What the guest has chosen. Agreeing holds for one room only. */
export interface Wish {
  room: string;
  answer: "on" | "muted" | "declined";
}
export const wish = remembered<Wish>("microphone", { room: "", answer: "declined" });

export const isOpen = createStore(false);

/** From 0 to 1. */
export const loudness = createStore(0);

export const sheet = createStore<"consent" | Trouble | null>(null);
