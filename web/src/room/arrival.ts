/** What a guest brings to a room, and what happens as they come in. */

import { coverOf } from "../games/catalog";
import { language, textOf } from "../i18n";
import type { Refusal, Request } from "../net/link";
import type { Session } from "../net/session";
import { createStore, load, remembered, save } from "../state";
import { TEXT } from "./text";

const EVENING_MS = 12 * 60 * 60 * 1000;

export const LONGEST_NAME = 20;

export const myName = remembered("name", "");

/** The game to start with bots, as soon as the new room opens. */
export const soloGame = createStore<string | null>(null);

export function lastRoom(): string | null {
  const { code, at } = load("room", { code: null, at: 0 });
  return Date.now() - at < EVENING_MS ? code : null;
}

export function rememberRoom(code: string | null): void {
  save("room", code && { code, at: Date.now() });
}

/** The first guest is the host, and the words start out in their language. */
export async function join(session: Session, name: string): Promise<Refusal | null> {
  const reply = await session.request({ type: "join", name });
  if (reply.type === "error") return reply;
  const room = session.room.get();
  if (room?.guests.length === 1 && !room.results.length) {
    await session.request({ type: "configure", language: language.get() });
  }
  return null;
}

export async function startSolo(session: Session, game: string): Promise<Refusal | null> {
  const bots = Array<Request>(coverOf(game)?.soloBots ?? 0).fill({ type: "add_bot" });
  const refusal = await join(session, myName.get() || textOf(TEXT).soloName);
  if (refusal) return refusal;
  const steps: Request[] = [{ type: "configure", game }, ...bots, { type: "start" }];
  const replies = await Promise.all(steps.map((step) => session.request(step)));
  return replies.find((reply) => reply.type === "error") ?? null;
}
