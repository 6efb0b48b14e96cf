import { useEffect, useRef, useState } from "preact/hooks";
import { useRoom } from "../net/context";
import { isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { type Kind, myDecks } from "./api";
import type { Shelf } from "./types.gen";

/** This browser's decks of one kind. The answer is null until it comes. */
export function useMyDecks(kind: Kind | null) {
  const { code } = useRoom().room;
  const [answer, setAnswer] = useState<Shelf | Refusal | null>(null);
  useEffect(() => {
    myDecks(code).then(setAnswer);
  }, [code]);
  const shelf = isRefusal(answer) ? null : answer;
  const mine = shelf?.decks.filter((deck) => deck.kind === kind) ?? [];
  return { answer, mine, keepsFamily: shelf?.keeps_family ?? false };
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
