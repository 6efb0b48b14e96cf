/** Step through a game, through any seat's eyes. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { coverOf, useGame } from "../games/catalog";
import type { Entry, GameModule } from "../games/contract";
import { useText } from "../i18n";
import { go } from "../state/route";
import { Guard } from "../table/Guard";
import { Choice, cx, Icon, IconButton, Page, Skull } from "../ui";
import type { Reel } from "./reel";
import { TEXT } from "./text";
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

export function Projector({ reel }: { reel: Reel }) {
  const t = useText(TEXT);
  const { replay } = reel;
  const game = useGame(replay.game);
  const [at, setAt] = useState<Position>({ step: 0, jumps: 0, stepped: false });
  const [seat, setSeat] = useState<number | null>(0);
  const [rolling, setRolling] = useState(false);
  const last = replay.frames.length - 1;

  function seek(wanted: number) {
    const step = Math.max(0, Math.min(wanted, last));
    const stepped = step === at.step + 1;
    if (step !== at.step) setAt({ step, stepped, jumps: at.jumps + (stepped ? 0 : 1) });
  }

  useEffect(() => {
    if (!rolling) return;
    const timer = setTimeout(
      () => (at.step < last ? seek(at.step + 1) : setRolling(false)),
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
            icon={rolling ? "pause" : "play"}
            label={rolling ? t.pause : t.play}
            onClick={() => setRolling(!rolling)}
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
      <Guard message={t.damaged}>
        {game && <Still key={`${seat}/${at.jumps}`} game={game} reel={reel} at={at} seat={seat} />}
      </Guard>
    </Page>
  );
}

interface StillProps {
  game: GameModule;
  reel: Reel;
  at: Position;
  seat: number | null;
}

const nothing = async () => null;
const noSignals = () => () => {};

function Still({ game, reel, at, seat }: StillProps) {
  const { frames, seats, outcome, language } = reel.replay;
  const log = useMemo(() => {
    let id = 0;
    return frames.slice(0, at.step + 1).flatMap(({ events }, step) => {
      const live = at.stepped && step === at.step;
      return events.map((event): Entry => ({ id: ++id, event, live }));
    });
  }, [frames, at]);
  const view = reel.views[at.step]?.[seat ?? seats.length];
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
