import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { Choice, Toggle } from "../ui";
import { TEXT } from "./text";

const TIMERS = [0, 1, 2, 3] as const;

/** The host's settings that hold for every game, and can change in the middle of one. */
export function HouseRules() {
  const t = useText(TEXT);
  const { room, ownsRoom, send } = useRoom();
  const { timers, clean, locked } = room.settings;
  const { options, learners, open_house } = room.settings;
  const isForChildren = (options as { young?: boolean }).young || learners || open_house;
  return (
    <>
      <Choice
        label={t.timers}
        options={TIMERS.map((value) => ({ value, label: t.timerLengths[value] }))}
        value={timers as (typeof TIMERS)[number]}
        onChange={(timers) => send({ type: "configure", timers })}
      />
      <Toggle
        label={t.clean}
        help={isForChildren ? t.cleanForChildren : t.cleanHelp}
        value={clean}
        disabled={isForChildren || (clean && !ownsRoom)}
        onChange={(clean) => send({ type: "configure", clean })}
      />
      {ownsRoom && (
        <Toggle
          label={t.lock}
          help={t.lockHelp}
          value={locked}
          onChange={(locked) => send({ type: "configure", locked })}
        />
      )}
    </>
  );
}
