import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import { DraftScope } from "../state";
import { SendForm } from "./fields";

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const field = () => document.querySelector("input") as HTMLInputElement;
const onSend = vi.fn<(text: string, outOfTime: boolean) => unknown>();
const slowly = () => new Promise((done) => setTimeout(done, 600));

const show = (props: { draft?: string; sendAt?: number }, scope: string | null = "match") =>
  act(() => {
    const form = <SendForm label="Word" onSend={onSend} {...props} />;
    render(<DraftScope.Provider value={scope}>{form}</DraftScope.Provider>, document.body);
  });

const leave = () => render(null, document.body);

const type = (text: string) =>
  act(() => {
    field().value = text;
    field().dispatchEvent(new Event("input"));
  });

const enter = () => field().form?.dispatchEvent(new Event("submit"));

beforeEach(() => {
  vi.useFakeTimers();
  onSend.mockReset();
  localStorage.clear();
  leave();
});

test("half-typed text comes back, for the same question in the same match that evening", async () => {
  await show({ draft: "one" });
  await type("umbr");
  for (const [draft, scope, later, text] of [
    ["two", "match", 0, ""],
    ["one", "another", 0, ""],
    ["one", null, 0, ""],
    ["one", "match", 0, "umbr"],
    ["one", "match", 13 * 3600_000, ""],
  ] as const) {
    leave();
    await pass(later);
    await show({ draft }, scope);
    expect(field().value).toBe(text);
  }
});

test("a sent word is no longer a draft, even if the next question came before its answer", async () => {
  onSend.mockImplementation(slowly);
  await show({ draft: "one" });
  await type("umbrella");
  enter();
  await show({ draft: "two" });
  await type("umbrellas");
  await pass(600);
  expect(field().value).toBe("umbrellas");
  await show({ draft: "one" });
  expect(field().value).toBe("");
});

test("while a line is on its way, Enter sends the next line but not the same again", async () => {
  onSend.mockImplementation(slowly);
  await show({});
  await type("hello");
  enter();
  enter();
  await type("hello there");
  enter();
  await pass(2000);
  expect(onSend.mock.calls.map(([text]) => text)).toEqual(["hello", "there"]);
});

test("a typed word is sent once as its clock runs out, and a refused one stays", async () => {
  onSend.mockReturnValue(false);
  await show({ sendAt: Date.now() + 5000 });
  await type("umbrella ");
  await pass(4900);
  expect(onSend).not.toHaveBeenCalled();
  await pass(200);
  await show({ sendAt: Date.now() - 90 });
  await pass(1000);
  expect(onSend.mock.calls).toEqual([["umbrella", true]]);
  expect(field().value).toBe("umbrella ");
});

test("nothing is sent by a clock that has been stopped, or from an empty field", async () => {
  await show({ sendAt: Date.now() + 1000 });
  await pass(1000);
  await show({ sendAt: Date.now() + 1000 });
  await type("umbrella");
  await show({});
  await pass(5000);
  expect(onSend).not.toHaveBeenCalled();
});
