import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { reload } from "./reload";
import { Session } from "./session";

vi.mock("./reload");

/** The server's end of each socket that the page has opened. */
class Wire {
  static readonly OPEN = 1;
  static all: Wire[] = [];
  readyState = 0;
  sent: { type: string; id?: string; token?: string }[] = [];
  onopen?: () => void;
  onmessage?: (frame: { data: string }) => void;
  onclose?: () => void;

  constructor() {
    Wire.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = Wire.OPEN;
    this.onopen?.();
  }
  tell(update: object) {
    this.onmessage?.({ data: JSON.stringify(update) });
  }
  welcome(build = "one") {
    this.open();
    this.tell({ type: "welcome", token: "given", build, games: [] });
  }
  get requests() {
    return this.sent.filter(({ id }) => id);
  }
}

const wire = () => Wire.all[Wire.all.length - 1] as Wire;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const table = (fields: object) =>
  wire().tell({ type: "table", match: "m", events: [], waits: [], earlier: null, ...fields });
const refuse = (code: string) => wire().tell({ type: "error", id: null, code, details: {} });

async function breakLink() {
  wire().onclose?.();
  await pass(2000);
}

let session: Session;
const log = () => session.table.get()?.log.map(({ event, live }) => [event, live]);

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", Wire);
  Wire.all = [];
  session = new Session("BCDF", "mine");
});

afterEach(() => session.link.close());

describe("the link", () => {
  test("a request waits for the welcome, and gets its own answer", async () => {
    const reply = session.request({ type: "start" });
    wire().open();
    expect(wire().sent.map(({ type }) => type)).toEqual(["hello"]);
    wire().tell({ type: "welcome", token: "given", build: "one", games: [] });
    wire().tell({ type: "ok", id: "another's", answer: 1 });
    wire().tell({ type: "ok", id: wire().requests[0]?.id, answer: 2 });
    expect(await reply).toMatchObject({ answer: 2 });
  });

  test("after a break it is the same guest, and resends only the unanswered, in order", async () => {
    wire().welcome();
    for (const text of ["one", "two", "three"]) session.request({ type: "chat", text });
    const [first, second, third] = wire().requests;
    wire().tell({ type: "ok", id: second?.id });
    await breakLink();
    expect(session.link.status.get()).toBe("lost");
    wire().welcome();
    expect(wire().sent[0]).toMatchObject({ type: "hello", token: "given" });
    expect(wire().requests).toEqual([first, third]);
    expect(session.link.status.get()).toBe("open");
  });

  test("silence is tried with a ping, and counts as a break within 10 s", async () => {
    wire().welcome();
    await pass(3000);
    expect(wire().sent.pop()).toEqual({ type: "ping" });
    await pass(4900);
    expect(session.link.status.get()).toBe("open");
    await pass(100);
    expect(session.link.status.get()).toBe("lost");
  });

  test("a screen that only listens still speaks now and then", async () => {
    wire().welcome();
    for (let second = 0; second < 21; second++) {
      await pass(1000);
      table({});
    }
    expect(wire().sent.map(({ type }) => type)).toEqual(["hello", "ping"]);
  });

  test("a server that hangs up at once is tried less and less often", async () => {
    for (let tick = 0; tick < 200; tick++) {
      if (!wire().readyState) wire().welcome();
      wire().onclose?.();
      await pass(100);
    }
    expect(Wire.all.length).toBeGreaterThan(10);
    expect(Wire.all.length).toBeLessThan(26);
  });

  test("a phone that wakes does not wait for the next retry, and a closed link stays so", async () => {
    wire().onclose?.();
    dispatchEvent(new Event("online"));
    expect(Wire.all).toHaveLength(2);
    session.link.close();
    dispatchEvent(new Event("online"));
    await pass(60_000);
    expect(Wire.all).toHaveLength(2);
  });
});

describe("the session", () => {
  test("a request is not repeated while on its way, unless twice means two", async () => {
    wire().welcome();
    for (const type of ["add_bot", "add_bot", "start", "start"] as const) session.request({ type });
    expect(wire().requests.map(({ type }) => type)).toEqual(["add_bot", "add_bot", "start"]);
    wire().tell({ type: "ok", id: wire().requests[2]?.id });
    await pass(0);
    session.request({ type: "start" });
    expect(wire().requests).toHaveLength(4);
  });

  test("the log grows with a match, is not doubled by a break, and ends with it", async () => {
    wire().welcome();
    table({ earlier: ["a"] });
    table({ events: ["b"] });
    expect(log()).toEqual([
      ["a", false],
      ["b", true],
    ]);
    await breakLink();
    wire().welcome();
    table({ earlier: ["a", "b", "c"] });
    expect(log()).toEqual([
      ["a", false],
      ["b", false],
      ["c", false],
    ]);
    table({ match: "next", events: ["d"] });
    expect(log()).toEqual([["d", true]]);
  });

  test("a break neither empties the chat nor repeats it, and a restart begins it anew", async () => {
    const say = (number: number, text: string) => wire().tell({ type: "said", number, text });
    const chat = () => session.chat.get().map(({ text }) => text);
    wire().welcome();
    say(1, "one");
    say(2, "two");
    await breakLink();
    wire().welcome();
    expect(chat()).toEqual(["one", "two"]);
    say(2, "two");
    say(3, "three");
    expect(chat()).toEqual(["one", "two", "three"]);
    say(1, "anew");
    expect(chat()).toEqual(["anew"]);
  });

  test("on a slow link, a last-moment move leaves earlier", async () => {
    wire().open();
    await pass(900);
    wire().tell({ type: "welcome", token: "given", build: "one", games: [] });
    table({ waits: [{ left: 10 }, { left: null }] });
    expect(session.table.get()?.waits).toMatchObject([
      { endsAt: Date.now() + 10_000, sendBy: Date.now() + 10_000 - 900 - 700 },
      { endsAt: null, sendBy: null },
    ]);
  });

  test("an upgraded server reloads the page, and a restarted one does not", async () => {
    for (const build of ["one", "one", "two"]) {
      expect(reload).not.toHaveBeenCalled();
      wire().welcome(build);
      await breakLink();
    }
    expect(reload).toHaveBeenCalledOnce();
  });

  test("a newcomer is told that the server is full", () => {
    refuse("server_full");
    expect(session.shut.get()?.code).toBe("server_full");
  });

  test("a guest who was in keeps trying, until the room is gone", async () => {
    wire().welcome();
    wire().tell({ type: "room" });
    await breakLink();
    refuse("server_full");
    expect(session.shut.get()).toBeNull();
    refuse("no_such_room");
    expect(session.shut.get()?.code).toBe("no_such_room");
  });
});
