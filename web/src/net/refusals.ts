/** The room's refusals, in the guest's language. */

import { textOf } from "../i18n";
import type { Refusal } from "./link";
import { TEXT } from "./text";

export type Details = Refusal["details"];

/** A line for each of these codes, so that a new one fails the type check until it has words. */
export type Refusals<Code extends string> = Record<Code, string | ((details: Details) => string)>;

export function wording(lines: Partial<Refusals<string>>, refusal: Refusal): string | undefined {
  const line = lines[refusal.code];
  return typeof line === "function" ? line(refusal.details) : line;
}

export function explain(refusal: Refusal): string {
  const lines = textOf(TEXT);
  return wording(lines, refusal) ?? wording(lines, { ...refusal, code: "server_fault" }) ?? "";
}
