import { expect, test } from "vitest";

/** Each row may import only from the rows below it. */
const LAYERS = [
  ["main"],
  ["app"],
  ["home", "replay", "owner"],
  ["table"],
  ["room"],
  ["decks", "listen", "party", "show", "talk"],
  ["sharing"],
  ["games"],
  ["family", "gloss"],
  ["net"],
  ["ui"],
  ["i18n"],
  ["state"],
];

const sources = import.meta.glob<string>(["./**/*.{ts,tsx}", "!./**/*.test.*"], {
  eager: true,
  query: "?raw",
  import: "default",
});

type Import = [from: string[], to: string[]];

const parts = (path: string) => path.replace(/^\.\/|\.tsx?$/g, "").split("/");
const modules = new Set(Object.keys(sources).map((path) => parts(path).join("/")));

const imports = Object.entries(sources).flatMap(([path, source]) =>
  [...source.matchAll(/(?:from |import |import\()"(\.[^"?]*)/g)].flatMap(([, name]): Import[] => {
    const target = new URL(name as string, `file:///src/${path}`).pathname.replace(/^\/src\//, "");
    const found = [target, `${target.replace(/\/$/, "")}/index`].find((each) => modules.has(each));
    return found ? [[parts(path), found.split("/")]] : [];
  }),
);

const shown = ([from, to]: Import) => `${from.join("/")} imports ${to.join("/")}`;

/** Rings of files or folders, side by side in one folder, that each import the next. */
function circles(all: Import[]): string[] {
  const next = new Map<string, Set<string>>();
  for (const [from, to] of all) {
    const fork = from.findIndex((part, depth) => part !== to[depth]);
    const [one = "", other = ""] = [from, to].map((path) => path.slice(0, fork + 1).join("/"));
    next.set(one, (next.get(one) ?? new Set()).add(other));
  }
  const found: string[] = [];
  const walked = new Set<string>();
  function walk(node: string, trail: string[]): void {
    if (trail.includes(node)) found.push([...trail.slice(trail.indexOf(node)), node].join(" > "));
    if (walked.has(node)) return;
    walked.add(node);
    for (const each of next.get(node) ?? []) walk(each, [...trail, node]);
  }
  for (const node of next.keys()) walk(node, []);
  return found;
}

test("folders import only from those below them", () => {
  const row = ([top = ""]: string[]) => LAYERS.findIndex((names) => names.includes(top));
  const across = imports.filter(([from, to]) => from[0] !== to[0]);
  expect(across.length).toBeGreaterThan(100);
  expect(across.filter(([from, to]) => row(from) < 0 || row(to) <= row(from)).map(shown)).toEqual(
    [],
  );
});

test("a game's folder is imported by nothing outside it, so that it loads only when played", () => {
  const intoGames = imports.filter(([, to]) => to[0] === "games" && to.length > 2);
  expect(intoGames.filter(([from, to]) => from[1] !== to[1]).map(shown)).toEqual([]);
});

test("no files or folders import each other in a circle", () => {
  expect(circles(imports)).toEqual([]);
});

test("a circle is found even where it runs through different files of a folder", () => {
  const through = (from: string, to: string): Import => [from.split("/"), to.split("/")];
  const ring = [through("a/b", "a/c/d"), through("a/c/e", "a/b")];
  expect(circles(ring)).toEqual(["a/b > a/c > a/b"]);
});
