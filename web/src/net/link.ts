/** A socket that mends itself, and sends again whatever was never answered. */

import { createStore } from "../state";
import type { Message, Error as Refusal, Update } from "./types.gen";

const VERSION = 1;
/** A link that has been quiet this long is tried with a ping. */
const QUIET_MS = 3000;
/** However busy the room, since the server hangs up on a client that never speaks. */
const ALIVE_MS = 20_000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 2000;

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
  text: string;
  settle: (reply: Reply) => void;
}

export class Link {
  readonly status = createStore<"connecting" | "open" | "lost">("connecting");
  private socket?: WebSocket;
  private readonly pending = new Map<string, Pending>();
  private alive?: number;
  private quiet?: number;
  private deadline?: number;
  private retry?: number;
  private failures = 0;

  constructor(
    private readonly room: string,
    private token: string | null,
    private readonly receive: (update: Update) => void,
  ) {
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  request(request: Request): Promise<Reply> {
    const id = randomId(6);
    const text = JSON.stringify({ ...request, id });
    if (this.status.get() === "open") this.send(text);
    return new Promise((settle) => this.pending.set(id, { text, settle }));
  }

  close(): void {
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    const hello = { type: "hello", version: VERSION, room: this.room, token: this.token };
    socket.onopen = () => this.send(JSON.stringify(hello));
    socket.onmessage = (frame) => this.hear(JSON.parse(frame.data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.expectReply();
  }

  private send(text: string): void {
    this.socket?.send(text);
    clearTimeout(this.alive);
    this.alive = setTimeout(() => this.ping(), ALIVE_MS);
  }

  private hear(update: Update): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.ping(), QUIET_MS);
    if (update.type === "welcome") {
      this.token = update.token;
      this.failures = 0;
      this.status.set("open");
      for (const { text } of this.pending.values()) this.send(text);
    }
    if ((update.type === "ok" || update.type === "error") && update.id) {
      this.pending.get(update.id)?.settle(update);
      this.pending.delete(update.id);
    } else {
      this.receive(update);
    }
  }

  /** A link can die without a word, so silence after a ping counts as losing it. */
  private ping(): void {
    if (this.status.get() !== "open" || !this.socket) return;
    this.send('{"type":"ping"}');
    this.expectReply();
  }

  private expectReply(): void {
    this.deadline ??= setTimeout(() => this.lose(), PATIENCE_MS);
  }

  private lose(): void {
    this.hangUp();
    this.status.set("lost");
    const pause = Math.min(150 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.connect(), pause * (0.5 + Math.random() / 2));
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (this.socket) this.ping();
    else this.connect();
  };

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.alive);
    clearTimeout(this.quiet);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
    this.socket.close();
    this.socket = undefined;
  }
}
