/** The lobby: the map, and the host's choices. */

import { useEffect, useState } from "preact/hooks";
import { Button, Choice, SendForm, Stepper, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { BoxForm } from "./tabletop/BoxForm";
import type { Board, Night, Options, Preset, Preview, Theme } from "./types.gen";
import { mapAfter, VillageMap } from "./VillageMap";
import { useTheme, useWords } from "./wording";

const LAST_MAP = 1_000_000;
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

function MapNumber({ map, choose }: { map: number | null; choose(map: number): void }) {
  const t = useWords().options;
  const [wrong, setWrong] = useState(false);
  function send(text: string) {
    const typed = /^\d+$|^\d{1,3}([ ,.]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, "")) : 0;
    const valid = typed >= 1 && typed <= LAST_MAP;
    setWrong(!valid);
    if (valid) choose(typed);
    return valid;
  }
  return (
    <SendForm
      label={t.mapNumber}
      placeholder={String(map ?? "")}
      inputMode="numeric"
      action={t.useMap}
      error={wrong && t.noSuchMap(LAST_MAP)}
      onInput={() => setWrong(false)}
      onSend={send}
    />
  );
}

export function OptionsForm(props: OptionsProps<Options>) {
  const { options, seats, preview, change, tv } = props;
  const { options: t, presets, themes } = useWords();
  useTheme(options.theme);
  const unmapped = Boolean(change) && !options.map;
  useEffect(() => {
    if (unmapped) change?.({ map: mapAfter(null) });
  }, [unmapped]);
  if (!preview) return null;
  const { night, village } = preview as Preview;
  const map = village ? (
    <VillageMap village={village} theme={night.theme} />
  ) : (
    <p class="help">{t.noMap}</p>
  );
  const real = options.board === "table";
  if (tv) return real ? null : map;
  const disabled = !change;
  return (
    <div class="stack">
      <Choice
        label={t.board}
        help={real ? t.tableHelp : undefined}
        options={Object.entries(t.boards).map(([id, label]) => ({ value: id as Board, label }))}
        value={options.board}
        disabled={disabled}
        onChange={(board) => change?.({ board })}
      />
      {!real && map}
      {!real && village && <p class="center muted small">{t.map(village.seed)}</p>}
      {!real && change && (
        <Button small icon="again" onClick={() => change({ map: mapAfter(options.map) })}>
          {t.reroll}
        </Button>
      )}
      {!real && change && <MapNumber map={options.map} choose={(map) => change({ map })} />}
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
      <Toggle
        label={t.together}
        help={t.togetherHelp}
        value={night.together}
        disabled={disabled}
        onChange={(together) => change?.({ together })}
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
      {real && <BoxForm {...props} />}
      <FineTuning night={night} change={change} />
    </div>
  );
}

function FineTuning({ night, change }: { night: Night; change: OptionsProps<Options>["change"] }) {
  const t = useWords().options;
  const setting = (name: string) => ({
    disabled: !change,
    onChange: (value: number | boolean) => change?.({ [name]: value }),
  });
  return (
    <details class="df-tuning">
      <summary>{t.more}</summary>
      <div class="stack">
        <Stepper label={t.cards} value={night.cards} min={1} max={6} {...setting("cards")} />
        <Stepper
          label={t.setSize}
          value={night.set_size}
          min={1}
          max={54}
          {...setting("set_size")}
        />
        {Object.entries(HIGH_RANKS).map(([name, rank]) => (
          <Toggle
            key={name}
            label={t.rank(rank)}
            value={night.high_ranks.includes(rank)}
            {...setting(name)}
          />
        ))}
        <Toggle label={t.tough} help={t.toughHelp} value={night.hits > 1} {...setting("tough")} />
        <Toggle label={t.rain} value={night.rain} {...setting("rain")} />
      </div>
    </details>
  );
}
