import type { Refusal } from "./link";

export type Details = Refusal["details"];

/** A line for each of these codes, so that a new one fails the type check until it has words. */
export type Refusals<Code extends string> = Record<Code, string | ((details: Details) => string)>;
