/** All that this screen knows about one room. */

import { createStore } from "../state";
import { Link, type Refusal, type Reply, type Request } from "./link";
import { reload } from "./reload";
import type { GameInfo, Room, Said, Table, Update, WaitView } from "./types.gen";

const LOG_LENGTH = 80;
const CHAT_LENGTH = 60;
const DOUBLE_TAP_MS = 350;

/** Where a second tap would be a second wish, not a slip of the thumb. */
const REPEATABLE = new Set<Request["type"]>(["ask", "react", "add_bot", "change_skull"]);

const FINAL = new Set(["no_such_room", "wrong_version"]);

export interface Entry<Event = unknown> {
  id: number;
  event: Event;
  /** It happened while this screen was watching, so it is worth staging. */
  live: boolean;
}

export interface Wait extends WaitView {
  /** On this device's `Date.now()`, if its clock runs. */
  endsAt: number | null;
}

export interface TableNow extends Omit<Table, "waits"> {
  waits: Wait[];
  log: Entry[];
}

type Passing = Extract<Update, { type: "signal" | "reacted" | "nudged" | "said" }>;

export class Session {
  readonly link: Link;
  readonly games = createStore<GameInfo[]>([]);
  readonly room = createStore<Room | null>(null);
  readonly table = createStore<TableNow | null>(null);
  readonly chat = createStore<Said[]>([]);
  /** Why the room cannot be entered at all. */
  readonly shut = createStore<Refusal | null>(null);
  private readonly listeners = new Set<(update: Passing) => void>();
  private last?: { text: string; reply: Promise<Reply>; until: number };
  private build?: string;
  private entries = 0;

  /** Without a token, this screen is nobody's and is told no secrets. */
  constructor(code: string, token: string | null) {
    this.link = new Link(code, token, (update) => this.receive(update));
  }

  request(request: Request): Promise<Reply> {
    if (REPEATABLE.has(request.type)) return this.link.request(request);
    const text = JSON.stringify(request);
    if (this.last?.text === text && Date.now() < this.last.until) return this.last.reply;
    const sent = { text, reply: this.link.request(request), until: Number.POSITIVE_INFINITY };
    const began = Date.now();
    sent.reply.then(() => Object.assign(sent, { until: began + DOUBLE_TAP_MS }));
    this.last = sent;
    return sent.reply;
  }

  /** For what passes without changing the room. Returns the way to stop listening. */
  listen(listener: (update: Passing) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private receive(update: Update): void {
    switch (update.type) {
      case "welcome":
        this.build ??= update.build;
        if (this.build !== update.build) reload();
        this.games.set(update.games);
        this.chat.set([]);
        break;
      case "room":
        this.room.set(update);
        break;
      case "table":
        this.table.set(this.follow(update));
        break;
      case "error":
        this.refused(update);
        break;
      case "said":
        this.chat.set([...this.chat.get(), update].slice(-CHAT_LENGTH));
        this.pass(update);
        break;
      case "signal":
      case "reacted":
      case "nudged":
        this.pass(update);
    }
  }

  private pass(update: Passing): void {
    for (const listener of this.listeners) listener(update);
  }

  private refused(refusal: Refusal): void {
    if (this.link.status.get() === "open") return;
    // A guest who is already in keeps knocking, since these pass.
    if (this.room.get() && !FINAL.has(refusal.code)) return;
    this.link.close();
    if (refusal.code === "wrong_version") reload();
    else this.shut.set(refusal);
  }

  private follow(table: Table): TableNow {
    const before = this.table.get();
    const enter = (live: boolean) => (event: unknown) => ({ id: ++this.entries, event, live });
    const kept = before?.match === table.match ? before.log : [];
    const log = [...(table.earlier?.map(enter(false)) ?? kept), ...table.events.map(enter(true))];
    const waits = table.waits.map((wait) => ({
      ...wait,
      endsAt: wait.left === null ? null : Date.now() + 1000 * wait.left,
    }));
    return { ...table, waits, log: log.slice(-Math.max(LOG_LENGTH, table.events.length)) };
  }
}
