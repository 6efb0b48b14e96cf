import { useEffect, useState } from "preact/hooks";
import { useText } from "../i18n";
import { cx } from "./classes";
import { TEXT } from "./text";

interface CountdownProps {
  /** When time is up, in milliseconds on this device's `Date.now()`. */
  endsAt: number;
  /** The whole allowance. */
  seconds: number;
  /** Holds the ring at this many seconds left. */
  pausedAt?: number | null;
  size?: string;
}

const TICK_MS = 250;

/** A ring that burns down. */
export function Countdown({ endsAt, seconds, pausedAt, size }: CountdownProps) {
  const t = useText(TEXT);
  const [, setNow] = useState(0);
  const left = Math.min(seconds, Math.max(0, pausedAt ?? (endsAt - Date.now()) / 1000));
  const running = pausedAt == null && left > 0;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return (
    <span
      class={cx("countdown", left <= Math.min(5, seconds / 3) && "countdown-late")}
      style={{ "--size": size }}
      role="timer"
      aria-label={t.secondsLeft(Math.ceil(left))}
    >
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <circle r="17" />
        <circle
          r="17"
          pathLength={100}
          style={{ strokeDashoffset: 100 - (100 * left) / seconds }}
        />
      </svg>
      <span aria-hidden="true">{Math.ceil(left)}</span>
    </span>
  );
}
