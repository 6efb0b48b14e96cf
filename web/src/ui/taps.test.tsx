import { type ComponentChild, render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pressable } from "./Button";
import { guardTaps, takeTap, untilAnswered, useQuestion } from "./taps";

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const show = (screen: ComponentChild) => render(screen, document.body);
const button = () => document.querySelector("button") as HTMLElement;

let counted: string[];
let stop: () => void;

/** A button whose request takes `linkMs` to be answered. */
function ask(name: string, props: object = {}, linkMs = 0) {
  function answer() {
    counted.push(name);
    untilAnswered(new Promise((done) => setTimeout(done, linkMs)));
  }
  return <Pressable key="same" onClick={answer} {...props} />;
}

function fire(type: string, x: number, target: Element = button()) {
  const where = { bubbles: true, cancelable: true, clientX: x, clientY: 0, detail: 1 };
  target.dispatchEvent(new PointerEvent(type, where));
}

function tap(x = 100) {
  fire("pointerdown", x);
  fire("click", x);
}

function press(key: string, repeat = false) {
  button().dispatchEvent(new KeyboardEvent("keydown", { key, repeat, bubbles: true }));
  if (key !== "Tab") button().dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

beforeEach(() => {
  vi.useFakeTimers();
  document.body.animate = (_, options) => {
    const { duration } = options as { duration: number };
    return { finished: new Promise((done) => setTimeout(done, duration)) } as Animation;
  };
  counted = [];
  stop = guardTaps();
});

afterEach(async () => {
  await pass(10_000);
  stop();
  show(null);
});

const SLIPS = [100, 300, 700, 1300].flatMap((gap) =>
  [0, 600, 1200, 3000].map((link) => [gap, link]),
);

test.each(SLIPS)(
  "a second tap after %i ms, on a link of %i ms, does nothing",
  async (gap, link) => {
    show(ask("first", {}, link));
    tap();
    setTimeout(() => show(ask("next")), link);
    await pass(gap);
    tap(120);
    expect(counted).toEqual(["first"]);
  },
);

test("a tap anywhere else counts at once, and one on the same spot after 1.4 s", async () => {
  show(ask("it"));
  tap(100);
  tap(144);
  await pass(1400);
  tap(144);
  expect(counted).toHaveLength(3);
});

test("on a slow link the tap shows that it is on its way, and holds until the answer is seen", async () => {
  show(ask("it", {}, 3000));
  tap();
  await pass(2900);
  expect(button().hasAttribute("data-sending")).toBe(true);
  await pass(500);
  expect(button().hasAttribute("data-sending")).toBe(false);
  tap();
  expect(counted).toHaveLength(1);
  await pass(100);
  tap();
  expect(counted).toHaveLength(2);
});

test("a finger that came down too soon does not count by lifting late", async () => {
  show(ask("it"));
  tap();
  await pass(1300);
  fire("pointerdown", 100);
  await pass(200);
  fire("click", 100);
  expect(counted).toHaveLength(1);
});

test("a button that names its question is ready sooner, but only for that question", async () => {
  show(ask("hero 1", { question: "1" }));
  for (const gap of [0, 200, 400]) {
    await pass(gap);
    tap();
  }
  show(ask("hero 2", { question: "2" }));
  await pass(1300);
  tap();
  expect(counted).toEqual(["hero 1", "hero 1"]);
});

test("a button that repeats takes every tap", () => {
  show(ask("more", { repeats: true }));
  for (const _ of "123") tap();
  expect(counted).toHaveLength(3);
});

test.each(["Enter", " "])(
  "“%s” twice, or kept down, is one press; after Tab it is two",
  async (key) => {
    show(ask("it"));
    press(key);
    await pass(1300);
    press(key);
    await pass(5000);
    press(key, true);
    expect(counted).toHaveLength(1);
    press(key);
    press("Tab");
    press(key);
    expect(counted).toHaveLength(3);
  },
);

test("typing between two taps makes both count", () => {
  show(ask("send"));
  tap();
  document.body.dispatchEvent(new Event("input", { bubbles: true }));
  tap();
  expect(counted).toHaveLength(2);
});

test("a question that comes by itself takes no tap for half a second", async () => {
  function Asking({ name }: { name: string }) {
    useQuestion(name);
    return ask(name);
  }
  show(<Asking name="first" />);
  await pass(400);
  show(<Asking name="next" />);
  await pass(400);
  tap();
  expect(counted).toEqual([]);
  await pass(100);
  tap();
  expect(counted).toEqual(["next"]);
});

test("a canvas is guarded in the same way", async () => {
  let hero = "1";
  show(<canvas onPointerUp={(event) => takeTap(event, hero) && counted.push(hero)} />);
  for (const [gap, inHand] of [
    [0, "1"],
    [200, "1"],
    [400, "1"],
    [1300, "2"],
    [100, "2"],
  ] as const) {
    await pass(gap);
    hero = inHand;
    for (const type of ["pointerdown", "pointerup", "click"]) {
      fire(type, 100, document.querySelector("canvas") as Element);
    }
  }
  expect(counted).toEqual(["1", "1", "2"]);
});

test("a reason leaves the screen once it no longer holds", () => {
  show(ask("it", { unavailable: "Not your turn" }));
  tap();
  expect(document.querySelector(".toast")?.textContent).toBe("Not your turn");
  show(ask("it"));
  expect(document.querySelector(".toast")).toBeNull();
});
