import type { Script } from "../games/remarks";

const found = import.meta.glob<Script>("../games/*/remarks/index.ts", {
  eager: true,
  import: "default",
});

/** By game. Through a game that has none, she keeps quiet. */
export const SCRIPTS: Record<string, Script> = Object.fromEntries(
  Object.entries(found).map(([path, script]) => [path.split("/")[2], script]),
);
