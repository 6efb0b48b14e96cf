import { expect, test } from "vitest";
import type { Result } from "../net/types.gen";
import { standings } from "./Scoreboard";

const sitter = (guest: number) => ({ guest, name: "", skull: 0, bot: false, stand_in: false });

const result = (marigolds: number[], satOut: number[] = []) =>
  ({
    seats: marigolds.map((_, seat) => sitter(seat + 1)),
    outcome: { marigolds },
    sat_out: satOut.map(sitter),
  }) as Result;

test("whoever had to sit out gets the table's average", () => {
  const totals = standings([result([5, 1, 3], [4]), result([1, 1, 0, 2])]);
  expect(totals.map(({ guest, marigolds }) => [guest, marigolds])).toEqual([
    [1, 6],
    [4, 5],
    [3, 3],
    [2, 2],
  ]);
});
