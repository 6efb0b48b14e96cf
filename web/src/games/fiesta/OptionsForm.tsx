import { useText } from "../../i18n";
import { Choice, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { TEXT } from "./text";
import type { Options } from "./types.gen";

export function OptionsForm({ options, change, tv }: OptionsProps<Options>) {
  const t = useText(TEXT);
  if (tv) return null;
  return (
    <>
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
