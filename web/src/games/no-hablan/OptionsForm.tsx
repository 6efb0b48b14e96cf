import { usePeople } from "../../family";
import { useText } from "../../i18n";
import { Choice, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { JURY } from "./cover";
import { TEXT } from "./text";
import type { Mode, Options } from "./types.gen";

const MODES: Mode[] = ["table", "typed", "listen"];

export function OptionsForm({ options, people, change, tv }: OptionsProps<Options>) {
  const t = useText(TEXT);
  const lovedThings = usePeople().some(({ traits }) => traits.length);
  if (tv) return null;
  return (
    <>
      <Choice
        label={t.talk}
        help={t.modes[options.talk].help}
        options={MODES.map((value) => ({ value, label: t.modes[value].name }))}
        value={options.talk}
        disabled={!change}
        onChange={(talk) => change?.({ talk })}
      />
      {options.talk !== "typed" && people < JURY && <p class="small highlight">{t.noJury}</p>}
      <Toggle
        label={t.expansion}
        help={t.expansionHelp}
        value={options.expansion}
        disabled={!change}
        onChange={(expansion) => change?.({ expansion })}
      />
      {(lovedThings || options.loved) && (
        <Toggle
          label={t.loved}
          help={t.lovedHelp}
          value={options.loved}
          disabled={!change}
          onChange={(loved) => change?.({ loved })}
        />
      )}
      <Toggle
        label={t.chatter}
        help={t.chatterHelp}
        value={options.chatter}
        disabled={!change}
        onChange={(chatter) => change?.({ chatter })}
      />
    </>
  );
}
