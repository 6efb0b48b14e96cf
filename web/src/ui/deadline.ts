import { useEffect, useRef } from "preact/hooks";

/** Acts once when `Date.now()` reaches `at`, and again only if `at` moves into the future. */
export function useDeadline(at: number | null | undefined, act: () => void): void {
  const latest = useRef({ act, due: true }).current;
  latest.act = act;
  useEffect(() => {
    if (!at) return;
    if (at > Date.now()) latest.due = true;
    if (!latest.due) return;
    const timer = setTimeout(() => {
      latest.due = false;
      latest.act();
    }, at - Date.now());
    return () => clearTimeout(timer);
  }, [at]);
}
