/** The lobby: the map, and the host's choices. */

import { useEffect, useRef } from "preact/hooks";
import { Button, Choice, Stepper, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { SUITS } from "./art";
import { MonsterPicture } from "./Pieces";
import { paintVillage } from "./scenery";
import type { Night, Options, Preset, Preview, Theme } from "./types.gen";
import { useTheme, useWords } from "./wording";

const MAPS = 9999;
const HIGH_RANKS = { eights: 8, nines: 9, tens: 10 };
/** Choosing a preset gives up whatever was changed in the last one. */
const AS_PRESET = {
  cards: null,
  set_size: null,
  eights: null,
  nines: null,
  tens: null,
  rain: null,
};

const mapAfter = (last: number | null) =>
  1 + (((last ?? 0) + Math.floor(Math.random() * (MAPS - 1))) % MAPS);

function MapPicture({ village, night }: Preview) {
  const t = useWords().options;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current && village) paintVillage(canvas.current, village, night.theme);
  }, [village?.seed, night.theme]);
  if (!village) return <p class="help">{t.noMap}</p>;
  return (
    <div class="df-map">
      <canvas ref={canvas} width={900} height={900} role="img" aria-label={t.map(village.seed)} />
      {SUITS.map((suit) => (
        <MonsterPicture key={suit} theme={night.theme} suit={suit} />
      ))}
    </div>
  );
}

export function OptionsForm({ options, seats, preview, change, tv }: OptionsProps<Options>) {
  const { options: t, presets, themes } = useWords();
  useTheme(options.theme);
  const unmapped = Boolean(change) && !options.map;
  useEffect(() => {
    if (unmapped) change?.({ map: mapAfter(null) });
  }, [unmapped]);
  if (!preview) return null;
  const { night } = preview as Preview;
  const map = <MapPicture {...(preview as Preview)} />;
  if (tv) return map;
  const disabled = !change;
  return (
    <div class="stack">
      {map}
      {change && (
        <Button small icon="again" onClick={() => change({ map: mapAfter(options.map) })}>
          {t.reroll}
        </Button>
      )}
      <Choice
        label={t.preset}
        help={presets[options.preset][1]}
        options={Object.entries(presets).map(([id, [label]]) => ({ value: id as Preset, label }))}
        value={options.preset}
        disabled={disabled}
        onChange={(preset) => change?.({ preset, ...AS_PRESET })}
      />
      <Choice
        label={t.theme}
        help={themes[options.theme].story}
        options={Object.entries(themes).map(([id, it]) => ({ value: id as Theme, label: it.name }))}
        value={options.theme}
        disabled={disabled}
        onChange={(theme) => change?.({ theme })}
      />
      {seats < 6 && (
        <Stepper
          label={t.heroes}
          help={t.heroesHelp}
          value={night.heroes}
          min={Math.max(3, seats)}
          max={6}
          disabled={disabled}
          onChange={(heroes) => change?.({ heroes })}
        />
      )}
      <Knobs night={night} change={change} />
    </div>
  );
}

function Knobs({ night, change }: { night: Night; change: OptionsProps<Options>["change"] }) {
  const t = useWords().options;
  const knob = (name: string) => ({
    disabled: !change,
    onChange: (value: number | boolean) => change?.({ [name]: value }),
  });
  return (
    <details class="df-knobs">
      <summary>{t.more}</summary>
      <div class="stack">
        <Stepper label={t.cards} value={night.cards} min={1} max={6} {...knob("cards")} />
        <Stepper label={t.setSize} value={night.set_size} min={1} max={54} {...knob("set_size")} />
        {Object.entries(HIGH_RANKS).map(([name, rank]) => (
          <Toggle
            key={name}
            label={t.rank(rank)}
            value={night.high_ranks.includes(rank)}
            {...knob(name)}
          />
        ))}
        <Toggle label={t.tough} help={t.toughHelp} value={night.hits > 1} {...knob("tough")} />
        <Toggle label={t.rain} value={night.rain} {...knob("rain")} />
      </div>
    </details>
  );
}
