/** Step through a game, through any seat's eyes. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { coverOf, useGame } from "../games/catalog";
import type { Entry, GameModule } from "../games/contract";
import { useText } from "../i18n";
import { go } from "../state/route";
import { ErrorBoundary } from "../table/ErrorBoundary";
import { Choice, cx, Icon, IconButton, Page, Skull } from "../ui";
import { TEXT } from "./text";
import type { Timeline } from "./timeline";
import "./replay.css";
import { saveFile } from "../ui";

const STEP_MS = 1400;

export const leave = () => (history.length > 1 ? history.back() : go());

interface Position {
  step: number;
  /** A jump or a step back shows the table afresh, without staging anything. */
  jumps: number;
  stepped: boolean;
}

export function Playback({ timeline }: { timeline: Timeline }) {
  const t = useText(TEXT);
  const { replay } = timeline;
  const game = useGame(replay.game);
  const [at, setAt] = useState<Position>({ step: 0, jumps: 0, stepped: false });
  const [seat, setSeat] = useState<number | null>(0);
  const [playing, setPlaying] = useState(false);
  const last = replay.frames.length - 1;

  function seek(wanted: number) {
    const step = Math.max(0, Math.min(wanted, last));
    const stepped = step === at.step + 1;
    if (step !== at.step) setAt({ step, stepped, jumps: at.jumps + (stepped ? 0 : 1) });
  }

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => (at.step < last ? seek(at.step + 1) : setPlaying(false)),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  });

  const save = () => saveFile(new Blob([JSON.stringify(replay)]), `${replay.game}.ofrenda.json`);
  const eyes = replay.seats.map(({ name, skull }, value) => ({
    value,
    label: <Skull n={skull} size="1.75rem" label={name} />,
  }));
  const tv = (
    <>
      <Icon name="tv" />
      <span class="sr-only">{t.table}</span>
    </>
  );
  return (
    <Page bare class={cx("table-screen projector", game?.bare && "table-bare")}>
      <div class="bar">
        <IconButton icon="back" label={t.back} onClick={leave} />
        <h1 translate={false}>{coverOf(replay.game)?.title}</h1>
        <IconButton icon="download" label={t.save} onClick={save} />
      </div>
      <div class="projector-controls panel stack">
        <Choice
          label={seat === null ? t.table : t.eyes(replay.seats[seat]?.name ?? "")}
          options={[...eyes, { value: null, label: tv }]}
          value={seat}
          onChange={setSeat}
        />
        <div class="projector-transport">
          <IconButton repeats icon="back" label={t.previous} onClick={() => seek(at.step - 1)} />
          <IconButton
            repeats
            icon={playing ? "pause" : "play"}
            label={playing ? t.pause : t.play}
            onClick={() => setPlaying(!playing)}
          />
          <input
            type="range"
            max={last}
            value={at.step}
            aria-label={t.step(at.step, last)}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <IconButton
            repeats
            icon="next"
            kind="primary"
            label={t.next}
            onClick={() => seek(at.step + 1)}
          />
        </div>
      </div>
      <ErrorBoundary message={t.damaged}>
        {game && (
          <Step key={`${seat}/${at.jumps}`} game={game} timeline={timeline} at={at} seat={seat} />
        )}
      </ErrorBoundary>
    </Page>
  );
}

interface StepProps {
  game: GameModule;
  timeline: Timeline;
  at: Position;
  seat: number | null;
}

const nothing = async () => null;
const noSignals = () => () => {};

function Step({ game, timeline, at, seat }: StepProps) {
  const { frames, seats, outcome, language } = timeline.replay;
  const log = useMemo(() => {
    let id = 0;
    return frames.slice(0, at.step + 1).flatMap(({ events }, step) => {
      const live = at.stepped && step === at.step;
      return events.map((event): Entry => ({ id: ++id, event, live }));
    });
  }, [frames, at]);
  const view = timeline.views[at.step]?.[seat ?? seats.length];
  const caption = frames[at.step]?.events.flatMap(
    (event) => game.describe(event, seats, view) ?? [],
  );
  return (
    <>
      <p class="projector-caption small center user-text" role="status">
        {caption?.join(" ")}
      </p>
      <game.Table
        view={view}
        seat={seat}
        seats={seats}
        log={log}
        waits={[]}
        outcome={at.step === frames.length - 1 ? outcome : null}
        language={language}
        tv={false}
        leads={false}
        assisted={false}
        again={null}
        showLog={nothing}
        replay
        play={nothing}
        skip={nothing}
        ask={nothing}
        onSignal={noSignals}
      />
    </>
  );
}
