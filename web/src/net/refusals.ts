/** The room's refusals, in the guest's language. */

import { textOf } from "../i18n";
import type { Refusals } from "./lines";
import type { Refusal } from "./link";
import { TEXT } from "./text";

export type { Details, Refusals } from "./lines";

export function wording(lines: Partial<Refusals<string>>, refusal: Refusal): string | undefined {
  const line = lines[refusal.code];
  return typeof line === "function" ? line(refusal.details) : line;
}

export function explain(refusal: Refusal): string {
  const lines = textOf(TEXT);
  return wording(lines, refusal) ?? wording(lines, { ...refusal, code: "server_fault" }) ?? "";
}
