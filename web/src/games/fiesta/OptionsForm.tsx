import { usePeople } from "../../family";
import { useText } from "../../i18n";
import { Choice, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { TEXT } from "./text";
import type { Options } from "./types.gen";

export function OptionsForm({ options, seats, change, tv }: OptionsProps<Options>) {
  const t = useText(TEXT);
  const people = usePeople();
  if (tv) return null;
  return (
    <>
      {people.length > 0 && (
        <Toggle
          label={t.withFamily}
          help={t.withFamilyHelp(people.length)}
          value={options.family}
          disabled={!change}
          onChange={(family) => change?.({ family })}
        />
      )}
      {seats === 3 && <p class="small muted">{t.withThree}</p>}
      <Choice
        label={t.level}
        help={t.levelHelp}
        options={t.levels.map((label, value) => ({ value, label }))}
        value={options.level}
        disabled={!change}
        onChange={(level) => change?.({ level })}
      />
      <Toggle
        label={t.young}
        help={t.youngHelp}
        value={options.young}
        disabled={!change}
        onChange={(young) => change?.({ young })}
      />
    </>
  );
}
