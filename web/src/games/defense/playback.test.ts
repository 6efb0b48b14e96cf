import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";
import type { Event, View } from "./types.gen";

const viewWith = (offerings: number) =>
  ({
    round: 1,
    drawn: [],
    monsters: [],
    heroes: [{ at: [0, 0], wounds: 0 }],
    piles: [{ hero: 0, at: [0, 0], offerings }],
    combat: { bite: 5 },
  }) as unknown as View;

const CARD: Event = { type: "card_drawn", card: [0, 11], round: 1 };
const THEFT: Event = { type: "stole", monster: 0, at: [0, 0], pile: 0, hero: 0, left: 0 };
const WOUND: Event = { type: "attacked", monster: 0, hero: 0, dice: [6], wounds: 1 };

function watch() {
  const told: { type: string; at: number }[] = [];
  const playback = new Playback(viewWith(5), {
    begins() {},
    changed() {},
    told: ({ event }) => told.push({ type: event.type, at: Date.now() }),
  });
  const add = (events: Event[], offerings: number, urgent = false) => {
    const entries = events.map((event, id) => ({ id, event, live: true }));
    playback.add({ entries, view: viewWith(offerings) }, urgent);
  };
  return { playback, told, add };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("thefts and wounds are told one after the other, however soon the next card comes", () => {
  const { playback, told, add } = watch();
  add([CARD, WOUND, THEFT, THEFT], 3);
  add([CARD, THEFT], 2);
  const seen = new Set<number | undefined>();
  while (vi.getTimerCount()) {
    seen.add(playback.told.piles[0]?.offerings);
    vi.advanceTimersToNextTimer();
  }
  expect([...seen]).toEqual([5, 4, 3, 2]);
  const times = told.filter(({ type }) => type !== "card_drawn").map(({ at }) => at);
  expect(times).toHaveLength(4);
  for (const [nth, at] of times.slice(1).entries()) {
    expect(at - (times[nth] ?? 0)).toBeGreaterThan(800);
  }
});

test("a guest's own move does not wait, and what it skips is still told", () => {
  const { playback, told, add } = watch();
  add([CARD, THEFT, THEFT], 3);
  add([{ type: "took_back", hero: 0 }], 3, true);
  expect(playback.holding).toBe(false);
  expect(playback.told.piles[0]?.offerings).toBe(3);
  expect(told.map(({ type }) => type)).toEqual(["card_drawn", "stole", "stole", "took_back"]);
});
