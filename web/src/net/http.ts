import { untilAnswered } from "../ui";
import type { Refusal } from "./link";

const UNREACHABLE: Refusal = { type: "error", id: null, code: "unreachable", details: {} };

/** The JSON that the server answers, or its refusal. */
export async function call<T>(path: string, init?: RequestInit): Promise<T | Refusal> {
  try {
    const response = await untilAnswered(fetch(path, init));
    const body = await response.json();
    return response.ok || isRefusal(body) ? body : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

export const isRefusal = (value: unknown): value is Refusal =>
  (value as Partial<Refusal> | null)?.type === "error";
