/** Runs the show: the board's motion, the sounds, and the screens that must not run ahead of it. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce, buzz, type Cue, play, prefersStillness } from "../../ui";
import type { Entry, TableProps } from "../contract";
import type { Scene } from "./board/frame";
import { MS, Show } from "./board/show";
import type { Answer, Event, Intent, Move, View } from "./types.gen";
import { inches, odds, useWords, whereabouts, words } from "./wording";

export type Props = TableProps<View, Move, Event>;

/** A path that was only considered is forgotten after this long. */
const INTENT_MS = 5000;

const SOUNDS: Partial<Record<Event["type"], Cue>> = {
  card_drawn: "card",
  lightning: "thunder",
  attacked: "dice",
  shot: "dice",
  killed: "good",
  stole: "bad",
  fell: "bad",
  came_out: "reveal",
  dawned: "fanfare",
};

export interface Staged {
  scene: Scene;
  /** The log as far as the show has told it. */
  told: Entry<Event>[];
  /** Goes on the element that lightning lights up. */
  sky: { current: HTMLDivElement | null };
}

function flash(sky: HTMLElement | null): void {
  // Stillness gets one slow, faint glow. Anyone else gets two flashes, well under three a second.
  if (prefersStillness()) sky?.animate({ opacity: [0, 0.14, 0] }, 2200);
  else sky?.animate({ opacity: [0, 0.7, 0.1, 0.05, 0.45, 0.15, 0.05, 0] }, 1200);
}

/** A phone sounds for its own heroes and for the cards. The TV sounds for everyone. */
function sound(event: Event, { tv, view, seat }: Props): void {
  const mine = "hero" in event && view.heroes[event.hero]?.seat === seat;
  const cue = SOUNDS[event.type];
  if (cue && (tv || mine || !("hero" in event || event.type === "came_out"))) play(cue);
  if (mine && cue === "bad") buzz(200);
}

export function useShow(props: Props): Staged {
  const { view, log, seats } = props;
  const t = useWords();
  const show = useMemo(() => new Show(), []);
  const sky = useRef<HTMLDivElement>(null);
  const latest = log.at(-1)?.id ?? 0;
  // A replay mounts afresh when it jumps, and a reload has nothing to stage.
  const before = useRef({ view, entry: latest, step: 0 });
  const timers = useMemo(() => new Set<number>(), []);
  const [told, setTold] = useState({ view, step: 0 });
  const [entry, setEntry] = useState(latest);
  const intents = useSignals(props, show);

  function after(delay: number, act: () => void) {
    if (!delay) return act();
    const timer = window.setTimeout(() => timers.delete(timer) && act(), delay);
    timers.add(timer);
  }

  // Before the paint, or the figures would show where they end up before they set out.
  useLayoutEffect(() => {
    const fresh = log.filter(({ id, live }) => live && id > before.current.entry);
    const events = fresh.map(({ event }) => event);
    const delays = show.stage(events, before.current.view, view);
    const step = before.current.step + 1;
    before.current = { view, entry: latest, step };
    const heard = new Set<string>();
    for (const [nth, { id, event }] of fresh.entries()) {
      const delay = delays[nth] ?? 0;
      const rolled = event.type === "shot" || event.type === "attacked";
      after(delay + (rolled ? MS.roll : 0), () => setEntry((last) => Math.max(last, id)));
      if (!heard.has(event.type)) after(delay, () => sound(event, props));
      heard.add(event.type);
      if (event.type === "lightning") after(delay, () => flash(sky.current));
    }
    after(delays.at(-1) ?? 0, () => {
      setTold((last) => (last.step > step ? last : { view, step }));
      if (!fresh.length) setEntry((last) => Math.max(last, latest));
    });
  }, [view]);

  useEffect(() => () => timers.forEach(clearTimeout), [timers]);

  const scene = { view, told: told.view, seats, show, intents };
  return {
    scene: { ...scene, words: { help: t.help, inches, odds } },
    told: log.filter(({ id }) => id <= entry),
    sky,
  };
}

/** Pings go to the show. Gives the moves that others are weighing. */
function useSignals({ onSignal, view, seat, seats, tv, log }: Props, show: Show): Intent[] {
  const [heard, setHeard] = useState<{ intent: Intent; entry: number; until: number }[]>([]);
  const entry = useRef(0);
  entry.current = log.at(-1)?.id ?? 0;
  useEffect(
    () =>
      onSignal((from, raw) => {
        const signal = raw as Answer;
        const name = seats[from]?.name ?? "";
        if (signal.type === "pinged") {
          show.ping(from, signal.at, signal.help);
          setHeard((all) => [...all]);
          const t = words();
          announce(signal.help ? t.calledHelp(name) : t.pinged(name, whereabouts(signal.at)));
          if (tv || signal.help) play("turn");
        } else if (signal.type === "intent" && from !== seat) {
          const fresh = { intent: signal, entry: entry.current, until: Date.now() + INTENT_MS };
          setHeard((all) => [...all.filter((it) => it.intent.hero !== signal.hero), fresh]);
        }
      }),
    [onSignal, seat, seats, tv, show],
  );
  useEffect(() => {
    if (!heard.length) return;
    const forget = () => setHeard((all) => all.filter(({ until }) => until > Date.now()));
    const timer = setTimeout(forget, Math.min(...heard.map(({ until }) => until)) - Date.now());
    return () => clearTimeout(timer);
  }, [heard]);
  const movedSince = (hero: number, since: number) =>
    log.some(({ id, event }) => id > since && "hero" in event && event.hero === hero);
  return heard
    .filter(({ intent }) => view.stage === "heroes" && view.heroes[intent.hero]?.doing !== "done")
    .filter(({ intent, entry }) => !movedSince(intent.hero, entry))
    .map(({ intent }) => intent);
}
