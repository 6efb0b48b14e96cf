import { expect, test } from "vitest";
import { parseRoute } from "./route";

const TAILS = [
  "",
  "?fbclid=IwAR0-x_1",
  "&utm_source=a/b",
  ".",
  ")",
  "%29.",
  "/",
  "!",
  "%20ven",
  "…",
  "%",
  "#x",
];

test.each(TAILS)("a link that ends in “%s” opens what it names", (tail) => {
  const room = { page: "room", code: "BCDF" };
  expect(parseRoute(`#/BCDF${tail}`)).toEqual({ ...room, role: "guest" });
  expect(parseRoute(`#/bcdf/tv${tail}`)).toEqual({ ...room, role: "tv" });
  expect(parseRoute(`#/BCDF/watch${tail}`)).toEqual({ ...room, role: "watch" });
  expect(parseRoute(`#/replay/a-B_9${tail}`)).toEqual({ page: "replay", match: "a-B_9" });
  expect(parseRoute(`#/owner/a-B_9${tail}`)).toEqual({ page: "owner", secret: "a-B_9" });
  expect(parseRoute(`#/replay${tail}`)).toEqual({ page: "replay", match: null });
});

test.each(["#%2FBCDF", "#BCDF", "#/BCDF_", "#/BCDF/tvs"])("%s is a guest's link", (hash) => {
  expect(parseRoute(hash)).toEqual({ page: "room", code: "BCDF", role: "guest" });
});

test.each(["", "#", "#/", "#/?fbclid=x", "#/."])("“%s” is the home page", (hash) => {
  expect(parseRoute(hash)).toEqual({ page: "home" });
});
