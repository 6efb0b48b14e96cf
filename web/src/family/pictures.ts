/** Pictures are only for those in the room, so they are fetched with a token, not by an `img`. */

import { useEffect, useState } from "preact/hooks";
import { type Fetched, pictures, signed } from "./state";
import type { PersonView } from "./types.gen";

export type Size = "small" | "large";

const RETRY_MS = 4000;

function download(person: string, size: Size): Fetched {
  const fetched: Fetched = {
    done: fetch(...signed(`portraits/${person}?size=${size}`)).then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      fetched.address = URL.createObjectURL(await response.blob());
      return fetched.address;
    }),
  };
  return fetched;
}

/** An address for an `img`. Either size stands in while the other is on its way. */
export function usePicture(person: PersonView | undefined, size: Size): string | undefined {
  const [, setArrived] = useState("");
  const [failures, setFailures] = useState(0);
  const id = person?.id;
  const key = (size: Size) => `${person?.picture} ${size}`;
  const wanted = person?.picture && key(size);
  useEffect(() => {
    if (!id || !wanted) return;
    let timer: number | undefined;
    if (!pictures.has(wanted)) pictures.set(wanted, download(id, size));
    pictures.get(wanted)?.done.then(setArrived, () => {
      pictures.delete(wanted);
      timer = setTimeout(() => setFailures(failures + 1), RETRY_MS * (failures + 1));
    });
    return () => clearTimeout(timer);
  }, [id, wanted, size, failures]);
  return ([size, "small", "large"] as const)
    .map((s) => pictures.get(key(s))?.address)
    .find(Boolean);
}
