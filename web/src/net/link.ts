/** A room's socket. After a break, it sends again whatever was never answered. */

import { createStore } from "../state";
import { type Change, withChange } from "./changes";
import { Socket } from "./socket";
import type { Message, Error as Refusal, Update } from "./types.gen";

const VERSION = 1;

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Request = WithoutId<Message>;
export type Reply = Extract<Update, { type: "ok" | "error" }>;
export type { Refusal };

/** `crypto.randomUUID` is missing on plain http. */
export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

interface Pending {
  message: Message;
  settle: (reply: Reply) => void;
}

export class Link {
  readonly status = createStore<"connecting" | "open" | "lost">("connecting");
  private readonly socket: Socket<Update, Message>;
  private readonly pending = new Map<string, Pending>();
  /** By type: the last message on this connection, and how many there have been. */
  private readonly latest = new Map<string, { count: number; update: Update }>();

  constructor(
    room: string,
    private token: string | null,
    private readonly receive: (update: Update) => void,
  ) {
    this.socket = new Socket("ws", {
      opened: () => {
        this.latest.clear();
        this.socket.send({
          type: "hello",
          version: VERSION,
          room,
          token: this.token,
          changes: true,
        });
      },
      heard: (update) => {
        const whole = this.whole(update);
        if (whole) this.hear(whole);
        else this.socket.lose(); // a new connection begins with whole messages
      },
      lost: () => this.status.set("lost"),
    });
  }

  /** In milliseconds, as last measured. */
  get roundTrip(): number {
    return this.socket.roundTrip;
  }

  request(request: Request): Promise<Reply> {
    const message = { ...request, id: randomId(6) };
    if (this.status.get() === "open") this.socket.send(message);
    return new Promise((settle) => this.pending.set(message.id, { message, settle }));
  }

  close(): void {
    this.socket.close();
  }

  /** Null if these changes are to a message that never came. */
  private whole(update: Update): Update | null {
    const type = update.type === "changes" ? update.to : update.type;
    const last = this.latest.get(type);
    let whole = update;
    if (update.type === "changes") {
      if (last?.count !== update.after) return null;
      whole = (update.changes as Change[]).reduce<unknown>(withChange, last.update) as Update;
    }
    this.latest.set(type, { count: (last?.count ?? 0) + 1, update: whole });
    return whole;
  }

  private hear(update: Update): void {
    if (update.type === "welcome") {
      this.token = update.token;
      for (const { message } of this.pending.values()) this.socket.send(message);
      this.status.set("open");
    }
    if ((update.type === "ok" || update.type === "error") && update.id) {
      this.pending.get(update.id)?.settle(update);
      this.pending.delete(update.id);
    } else {
      this.receive(update);
    }
  }
}
