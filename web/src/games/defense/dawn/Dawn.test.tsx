import { render } from "preact";
import { expect, test, vi } from "vitest";
import type { Props } from "../useShow";
import { Dawn } from "./Dawn";

// These need a room around them.
vi.mock("./Offered", () => ({ Offered: () => null }));

test.each([
  [0, "Picked clean"],
  [1, "Only crumbs left"],
])("with %i saved, the lowest grade is called %s", (offerings, heading) => {
  const view = {
    night: { theme: "muertos" },
    heroes: [{ seat: 0, kills: 0 }],
    piles: [0, offerings].map((left) => ({ hero: 0, offerings: left })),
    pile_size: 5,
    monsters: [],
    result: { grade: 0, winners: [0] },
  };
  const props = { view, seats: [{ name: "Ana" }] } as unknown as Props;
  render(<Dawn {...props} />, document.body);
  expect(document.querySelector(".df-morning h2")?.textContent).toBe(heading);
});
