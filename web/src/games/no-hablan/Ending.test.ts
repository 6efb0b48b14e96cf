import { expect, test } from "vitest";
import { causeOfWin } from "./Ending";
import type { Props } from "./props";

const logOf = (...events: object[]) =>
  events.map((event, id) => ({ id, event, live: true })) as Props["log"];

test("the tenth life is put down to the word that paid it, though the line held two", () => {
  const [candle, sugar] = ["candle", "sugar"].map((word) => ({ type: "caught", seat: 2, word }));
  const gained = (seat: number) => ({ type: "gained", seat });
  const log = logOf(candle ?? {}, gained(0), sugar ?? {}, gained(1));
  expect(causeOfWin(log, 0)).toBe(candle);
  expect(causeOfWin(log, 1)).toBe(sugar);
});
