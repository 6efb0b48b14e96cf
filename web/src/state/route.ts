/** Addresses live after the #, so the page works under any sub-path. */

import { createStore } from "./store";

export type Role = "guest" | "tv" | "watch";

export type Route =
  | { page: "home" }
  | { page: "replay"; match: string | null }
  | { page: "owner"; secret: string | null }
  | { page: "room"; code: string; role: Role };

const unescaped = (text: string) =>
  text.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Reads only as far as makes sense, since chat apps add trackers and punctuation to a link. */
export function parseRoute(hash: string): Route {
  const [, first, second] = /^#\/?([a-z\d]+)(?:\/([\w-]+))?/i.exec(unescaped(hash)) ?? [];
  if (!first) return { page: "home" };
  if (first === "replay") return { page: "replay", match: second ?? null };
  if (first === "owner") return { page: "owner", secret: second ?? null };
  const role = /^(tv|watch)(?![a-z\d])/.exec(second?.toLowerCase() ?? "")?.[1] ?? "guest";
  return { page: "room", code: first.toUpperCase().slice(0, 12), role: role as Role };
}

export const route = createStore(parseRoute(location.hash));

/** Where this tab was before, unless it has been reloaded since. */
export let previousRoute: Route | undefined;

addEventListener("hashchange", () => {
  previousRoute = route.get();
  route.set(parseRoute(location.hash));
});

export function go(...parts: string[]): void {
  location.hash = `/${parts.join("/")}`;
}
