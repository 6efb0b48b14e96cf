/** Pictures are only for those in the room, so they are fetched with a token, not by an `img`. */

import { useEffect, useState } from "preact/hooks";
import { signed } from "./state";
import type { PersonView } from "./types.gen";

export type Size = "small" | "large";

const RETRY_MS = 4000;

const asked = new Map<string, Promise<string>>();
const ready = new Map<string, string>();

export function forgetPictures(): void {
  for (const address of ready.values()) URL.revokeObjectURL(address);
  asked.clear();
  ready.clear();
}

async function download(person: string, key: string, size: Size): Promise<string> {
  const response = await fetch(...signed(`portraits/${person}?size=${size}`));
  if (!response.ok) throw new Error(response.statusText);
  const address = URL.createObjectURL(await response.blob());
  ready.set(key, address);
  return address;
}

/** An address for an `img`. The small picture stands in while the large one is on its way. */
export function usePicture(person: PersonView | undefined, size: Size): string | undefined {
  const [, setArrived] = useState("");
  const [failures, setFailures] = useState(0);
  const id = person?.id;
  const key = person?.picture && `${person.picture} ${size}`;
  useEffect(() => {
    if (!id || !key) return;
    let timer: number | undefined;
    if (!asked.has(key)) asked.set(key, download(id, key, size));
    asked.get(key)?.then(setArrived, () => {
      asked.delete(key);
      timer = setTimeout(() => setFailures(failures + 1), RETRY_MS * (failures + 1));
    });
    return () => clearTimeout(timer);
  }, [id, key, size, failures]);
  return key ? (ready.get(key) ?? ready.get(`${person.picture} small`)) : undefined;
}
