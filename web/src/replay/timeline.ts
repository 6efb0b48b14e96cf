/** A replay's file, checked and turned into what each seat saw at each step. */

import { coverOf } from "../games/catalog";
import type { Replay } from "../net/types.gen";

const VERSION = 1;
export const MOST_MEGABYTES = 50;

export type Fault = "notReplay" | "cutShort" | "newer" | "unknownGame" | "damaged";

export interface Timeline {
  replay: Replay;
  /** By step, then by seat, with the TV's view last. */
  views: unknown[][];
}

type Path = (string | number)[];

const isOwn = (owner: object, key: PropertyKey) => !!Object.getOwnPropertyDescriptor(owner, key);

/** Shares all that did not change, so a long game takes little memory. */
function withValue(old: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof old !== "object" || old === null || !isOwn(old, key)) throw new RangeError();
  const changed = withValue(old[key as keyof object], rest, value);
  return Array.isArray(old)
    ? old.map((item, index) => (index === key ? changed : item))
    : { ...old, [key]: changed };
}

function isSound({ seats, frames }: Replay, views: unknown[][]): boolean {
  return (
    frames.length > 0 &&
    seats.every(
      ({ name, skull }) => typeof name === "string" && Number.isInteger(skull) && skull >= 0,
    ) &&
    frames.every((frame) => Array.isArray(frame.events)) &&
    views.every((each) => each.length === seats.length + 1)
  );
}

export function readReplay(file: unknown): Timeline | Fault {
  const replay = file as Replay | null;
  if (replay?.format !== "ofrenda-replay") return "notReplay";
  if (replay.version > VERSION) return "newer";
  if (!coverOf(replay.game)) return "unknownGame";
  try {
    let shown: unknown = null;
    const views = replay.frames.map((frame) => {
      for (const [path, value] of frame.changes) shown = withValue(shown, path, value);
      return shown as unknown[];
    });
    return isSound(replay, views) ? { replay, views } : "damaged";
  } catch {
    return "damaged";
  }
}

export function parseReplay(text: string): Timeline | Fault {
  try {
    return readReplay(JSON.parse(text));
  } catch {
    return /^\s*\{\s*"format"\s*:\s*"ofrenda-replay"/.test(text) ? "cutShort" : "notReplay";
  }
}
