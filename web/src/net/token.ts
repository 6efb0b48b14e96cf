import { load, save } from "../state";
import { randomId } from "./link";

/** This browser's secret. It holds the guest's place in every room, and their decks. */
export function myToken(): string {
  const saved = load<unknown>("token", null);
  if (typeof saved === "string" && /^[\w-]{32,64}$/.test(saved)) return saved;
  const token = randomId(24);
  save("token", token);
  return token;
}
