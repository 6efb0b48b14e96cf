import { expect, test } from "vitest";
import { parseReplay } from "./timeline";

const seats = [{ name: "Ana", skull: 1 }];
const frames = [
  { events: [], changes: [[[], [{ a: 1 }, { a: 2 }]]] },
  { events: [], changes: [[[0, "a"], 3]] },
];
const replay = { format: "ofrenda-replay", version: 1, game: "fiesta", seats, frames };
const read = (changes: object) => parseReplay(JSON.stringify({ ...replay, ...changes }));

test("each step's views are built from the changes", () => {
  const views = [
    [{ a: 1 }, { a: 2 }],
    [{ a: 3 }, { a: 2 }],
  ];
  expect(read({})).toMatchObject({ views });
});

test("a replay that is cut short anywhere after its name is called that", () => {
  const whole = JSON.stringify(replay, null, 1);
  for (let length = whole.indexOf(","); length < whole.length; length++) {
    expect(parseReplay(whole.slice(0, length))).toBe("cutShort");
  }
});

test("any other fault is named too", () => {
  for (const text of ["", "null", "\0 not json", '{"format": "other"']) {
    expect(parseReplay(text)).toBe("notReplay");
  }
  expect(read({ version: 99 })).toBe("newer");
  expect(read({ game: "chess" })).toBe("unknownGame");
  expect(read({ frames: [{ events: [], changes: [[["__proto__"], 1]] }] })).toBe("damaged");
});
