import { usePeople } from "../../family";
import { useText } from "../../i18n";
import { Choice, Toggle } from "../../ui";
import type { OptionsProps } from "../contract";
import { JURY } from "./cover";
import { kindName, kindRule } from "./faces";
import { TEXT } from "./text";
import type { Box, Kind, Manner, Mode, Options } from "./types.gen";

const MODES: Mode[] = ["table", "typed", "listen"];
const BOXES: Box[] = ["screen", "table"];
const MANNERS: Manner[] = ["gentle", "sly"];
const EXPANSION: Kind[] = [
  "giant_heart",
  "eye_for_an_eye",
  "tribe_chief",
  "word_mirror",
  "memories",
  "lightning",
  "empty_coffin",
];

type Props = OptionsProps<Options>;

export function OptionsForm(props: Props) {
  const t = useText(TEXT);
  const { options, people, seats, change, tv } = props;
  const lovedThings = usePeople().some(({ traits }) => traits.length);
  if (tv) return null;
  const real = options.cards === "table";
  const talk = real && options.talk === "typed" ? "table" : options.talk;
  const modes = MODES.filter((mode) => !real || mode !== "typed");
  return (
    <>
      <Choice
        label={t.talk}
        help={t.modes[talk].help}
        options={modes.map((value) => ({ value, label: t.modes[value].name }))}
        value={talk}
        disabled={!change}
        onChange={(talk) => change?.({ talk })}
      />
      {talk !== "typed" && people < JURY && <p class="small highlight">{t.noJury}</p>}
      <Choice
        label={t.cards}
        help={t.boxes[options.cards].help}
        options={BOXES.map((value) => ({ value, label: t.boxes[value].name }))}
        value={options.cards}
        disabled={!change}
        onChange={(cards) => change?.({ cards })}
      />
      {real && people < seats && <p class="small highlight">{t.botsHoldNoCards}</p>}
      <Expansion {...props} />
      {!real && (lovedThings || options.loved) && (
        <Toggle
          label={t.loved}
          help={t.lovedHelp}
          value={options.loved}
          disabled={!change}
          onChange={(loved) => change?.({ loved })}
        />
      )}
      {!real && <Bots {...props} />}
    </>
  );
}

function Expansion({ options: { expansion, without, cards }, change }: Props) {
  const t = useText(TEXT);
  const others = (kind: Kind) => without.filter((other) => other !== kind);
  return (
    <>
      <Toggle
        label={t.expansion}
        help={t.expansionHelp}
        value={expansion}
        disabled={!change}
        onChange={(expansion) => change?.({ expansion })}
      />
      {expansion && cards === "screen" && (
        <details class="nh-optional">
          <summary>{t.cardsIn(EXPANSION.length - without.length, EXPANSION.length)}</summary>
          {EXPANSION.map((kind) => (
            <Toggle
              key={kind}
              label={kindName(kind)}
              help={kindRule(kind)}
              value={!without.includes(kind)}
              disabled={!change}
              onChange={(on) => change?.({ without: on ? others(kind) : [...without, kind] })}
            />
          ))}
        </details>
      )}
    </>
  );
}

function Bots({ options, change }: Props) {
  const t = useText(TEXT);
  return (
    <>
      <Choice
        label={t.manner}
        help={t.manners[options.manner].help}
        options={MANNERS.map((value) => ({ value, label: t.manners[value].name }))}
        value={options.manner}
        disabled={!change}
        onChange={(manner) => change?.({ manner })}
      />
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
