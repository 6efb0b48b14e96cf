import { load, remembered, save } from "../state";
import type { Role } from "../state/route";
import { randomId } from "./link";

export const newToken = (): string => randomId(24);

function kept(name: string): string {
  const saved = load<unknown>(name, null);
  if (typeof saved === "string" && /^[\w-]{32,64}$/.test(saved)) return saved;
  const token = newToken();
  save(name, token);
  return token;
}

/** This browser's secret. It holds the guest's place in every room, and their decks. */
export const myToken = (): string => kept("token");

/** The room that last removed this browser, which must not get back in by calling itself a TV. */
export const removedFrom = remembered<string>("removed", "");

/** A TV has a token of its own: a locked room knows it again, and it is shown nobody's hand. */
export const tokenFor = (role: Role, code?: string): string =>
  role === "guest" || removedFrom.get() === code ? myToken() : kept("screen");
