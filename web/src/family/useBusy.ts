import { useRef, useState } from "preact/hooks";

/** Runs one job at a time, and says whether one is running. */
export function useBusy(): [boolean, (job: () => Promise<unknown>) => Promise<void>] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  async function run(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await job().finally(() => {
      running.current = false;
      setBusy(false);
    });
  }
  return [busy, run];
}
