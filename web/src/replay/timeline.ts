/** A replay's file, checked and turned into what each seat saw at each step. */

import { coverOf } from "../games/catalog";
import { withChange } from "../net/changes";
import type { Replay } from "../net/types.gen";

const VERSION = 1;
export const MOST_MEGABYTES = 50;

export type Fault = "notReplay" | "cutShort" | "newer" | "unknownGame" | "damaged";

export interface Timeline {
  replay: Replay;
  /** By step, then by seat, with the TV's view last. */
  views: unknown[][];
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
      shown = frame.changes.reduce(withChange, shown);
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
