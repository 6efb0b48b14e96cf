import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../net/link";
import { type Kind, myDecks } from "./api";
import type { Listed } from "./types.gen";

/** This browser's decks of one kind. Null until the server answers. */
export function useMyDecks(kind: Kind | null): Listed[] | Refusal | null {
  const [decks, setDecks] = useState<Listed[] | Refusal | null>(null);
  useEffect(() => {
    myDecks(kind).then(setDecks);
  }, [kind]);
  return decks;
}

/** Runs one job at a time, so that a second tap does nothing. */
export function useJob(): [boolean, (job: () => Promise<unknown>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await job();
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy, run];
}
