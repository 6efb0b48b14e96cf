/** Addresses live after the #, so the page works under any sub-path. */

import { createStore } from "./store";

export type Role = "guest" | "tv" | "watch";

export type Route =
  | { page: "home" }
  | { page: "replay"; match: string | null }
  | { page: "room"; code: string; role: Role };

function read(): Route {
  const [, first, second] = location.hash.split("/");
  if (!first) return { page: "home" };
  if (first === "replay") return { page: "replay", match: second || null };
  const role = second === "tv" || second === "watch" ? second : "guest";
  return { page: "room", code: first.toUpperCase().slice(0, 12), role };
}

export const route = createStore(read());
addEventListener("hashchange", () => route.set(read()));

export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}
