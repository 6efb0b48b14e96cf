/** All that this screen knows about one room. */

import { createStore } from "../state";
import { untilAnswered } from "../ui";
import { Link, type Refusal, type Reply, type Request } from "./link";
import { reload } from "./reload";
import { myToken, removedFrom } from "./token";
import type { GameInfo, Outside, Room, Said, Table, Update, WaitView } from "./types.gen";

const LOG_LENGTH = 2000;
const CHAT_LENGTH = 500;
/** Left on a clock when a last-moment move should arrive. */
const SPARE_MS = 700;

/** The screen sends these by itself, so no tap waits for their answer. */
const UNTAPPED = new Set<Request["type"]>(["ask", "reading", "share_device", "oversee"]);
/** Where the same request twice is a second wish, and not impatience. */
const REPEATABLE = new Set<Request["type"]>(["react", "add_bot", "change_skull"]);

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
  /** The last moment at which a move can be sent and still arrive in time. */
  sendBy: number | null;
}

export interface TableNow extends Omit<Table, "waits"> {
  waits: Wait[];
  log: Entry[];
}

type Passing = Extract<Update, { type: "signal" | "reacted" | "nudged" | "said" | "overview" }>;

export class Session {
  readonly link: Link;
  readonly games = createStore<GameInfo[]>([]);
  readonly room = createStore<Room | null>(null);
  readonly table = createStore<TableNow | null>(null);
  /** By match, once this screen has asked to oversee the tables. */
  readonly overviews = createStore<Record<string, { table: Table; movedAt: number }>>({});
  readonly chat = createStore<Said[]>([]);
  /** In place of the room, while this screen is not let in. */
  readonly outside = createStore<Outside | null>(null);
  /** Why the room cannot be entered at all. */
  readonly shut = createStore<Refusal | null>(null);
  private readonly listeners = new Set<(update: Passing) => void>();
  private last?: { text: string; reply: Promise<Reply> };
  private build?: string;
  private entries = 0;

  constructor(
    private readonly code: string,
    readonly token: string,
  ) {
    this.link = new Link(code, token, (update) => this.receive(update));
  }

  request(request: Request): Promise<Reply> {
    if (UNTAPPED.has(request.type)) return this.link.request(request);
    return untilAnswered(
      REPEATABLE.has(request.type) ? this.link.request(request) : this.requestOnce(request),
    );
  }

  /** For a screen that was not being shown: what happened meanwhile is history, not to be staged. */
  catchUp(): void {
    const table = this.table.get();
    if (table) this.table.set({ ...table, log: table.log.map((it) => ({ ...it, live: false })) });
  }

  /** For what passes without changing the room. Returns the way to stop listening. */
  listen(listener: (update: Passing) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A request that is made again while it is still on its way is not sent twice. */
  private requestOnce(request: Request): Promise<Reply> {
    const text = JSON.stringify(request);
    if (this.last?.text === text) return this.last.reply;
    const sent = { text, reply: this.link.request(request) };
    this.last = sent;
    sent.reply.then(() => {
      if (this.last === sent) this.last = undefined;
    });
    return sent.reply;
  }

  private receive(update: Update): void {
    switch (update.type) {
      case "welcome":
        this.build ??= update.build;
        if (this.build !== update.build) reload();
        this.games.set(update.games);
        break;
      case "room":
        this.room.set(update);
        if (this.outside.get()?.reason === "removed") removedFrom.set("");
        this.outside.set(null);
        break;
      case "outside":
        if (update.reason === "removed" && this.token === myToken()) removedFrom.set(this.code);
        this.outside.set(update);
        this.room.set(null);
        this.table.set(null);
        this.chat.set([]);
        break;
      case "unsaid":
        this.chat.set(this.chat.get().filter((line) => update.kept.includes(line.number)));
        break;
      case "table":
        this.table.set(this.follow(update));
        break;
      case "error":
        this.refused(update);
        break;
      case "said":
        this.hearSaid(update);
        break;
      case "overview": {
        const seen = { table: update.table, movedAt: Date.now() - 1000 * update.quiet };
        const current = this.room.get()?.tables.map(({ match }) => match) ?? [];
        const kept = Object.entries(this.overviews.get()).filter(([id]) => current.includes(id));
        this.overviews.set({ ...Object.fromEntries(kept), [update.table.match]: seen });
        this.pass(update);
        break;
      }
      case "signal":
      case "reacted":
      case "nudged":
        this.pass(update);
    }
  }

  /** After a break the server says its last lines again. After a restart it numbers from 1. */
  private hearSaid(said: Said): void {
    const lines = this.chat.get();
    if (lines.some(({ number, text }) => number === said.number && text === said.text)) return;
    const earlier = lines.filter(({ number }) => number < said.number);
    this.chat.set([...earlier, said].slice(-CHAT_LENGTH));
    this.pass(said);
  }

  private pass(update: Passing): void {
    for (const listener of this.listeners) listener(update);
  }

  private refused(refusal: Refusal): void {
    if (this.link.status.get() === "open") return;
    // A guest who is already in keeps trying, since these pass.
    if ((this.room.get() || this.outside.get()) && !FINAL.has(refusal.code)) return;
    this.link.close();
    if (refusal.code === "wrong_version") reload();
    else this.shut.set(refusal);
  }

  private follow(table: Table): TableNow {
    const before = this.table.get();
    const enter = (live: boolean) => (event: unknown) => ({ id: ++this.entries, event, live });
    const kept = before?.match === table.match ? before.log : [];
    const log = [...(table.earlier?.map(enter(false)) ?? kept), ...table.events.map(enter(true))];
    const waits = table.waits.map((wait) => {
      const endsAt = wait.left === null ? null : Date.now() + 1000 * wait.left;
      return { ...wait, endsAt, sendBy: endsAt && endsAt - this.link.roundTrip - SPARE_MS };
    });
    return { ...table, waits, log: log.slice(-LOG_LENGTH) };
  }
}
