import { expect, test } from "vitest";
import { holderOf, lift, type Person } from "./holder";

/** Ana and Beto, each with the waits that are for them. */
const pair = (ana: string[], beto: string[], match: string | null = "m"): [Person, Person] => [
  { id: 1, match, calls: ana },
  { id: 2, match, calls: beto },
];

const anaOpens = (people: [Person, Person]) => lift(people[0], people);
const holder = (...args: Parameters<typeof holderOf>) => holderOf(...args)?.id ?? "curtain";

test("nobody's screen shows until they tap", () => {
  expect(holder(pair(["turn"], []), null)).toBe("curtain");
});

test("the holder keeps the phone while needed, or while nobody else is", () => {
  const lifted = anaOpens(pair(["write"], ["write"]));
  expect(holder(pair(["write"], ["write"]), lifted)).toBe(1);
  expect(holder(pair([], []), lifted)).toBe(1);
  expect(holder(pair([], ["write"]), lifted)).toBe("curtain");
});

test("someone may look out of turn, until another is called anew", () => {
  const lifted = anaOpens(pair([], ["turn"]));
  expect(holder(pair([], ["turn"]), lifted)).toBe(1);
  expect(holder(pair([], ["turn", "vote"]), lifted)).toBe("curtain");
});

test("a game that begins, or a holder who leaves, lets the curtain down", () => {
  expect(holder(pair(["turn"], []), anaOpens(pair([], [], null)))).toBe("curtain");
  expect(holder(pair(["turn"], [], "next"), anaOpens(pair([], [])))).toBe("curtain");
  expect(holder(pair([], []).slice(1), anaOpens(pair([], [])))).toBe("curtain");
});
