/** The two things that each guest sets for themselves. */

import { LANGUAGES, type Language, language, useLanguage, useText } from "../i18n";
import { useStore } from "../state";
import { IconButton } from "./Button";
import { Choice } from "./options";
import { audible, muted } from "./sound";
import { TEXT } from "./text";

const OPTIONS = (Object.keys(LANGUAGES) as Language[]).map((code) => ({
  value: code,
  label: LANGUAGES[code],
  lang: code,
}));

export function LanguageChoice({ hideLabel }: { hideLabel?: boolean }) {
  const t = useText(TEXT);
  return (
    <Choice
      label={t.language}
      hideLabel={hideLabel}
      options={OPTIONS}
      value={useLanguage()}
      onChange={language.set}
    />
  );
}

export function MuteButton() {
  const t = useText(TEXT);
  const silent = !useStore(audible);
  return (
    <IconButton
      icon={silent ? "mute" : "sound"}
      label={silent ? t.unmute : t.mute}
      repeats
      data-sound
      onClick={() => muted.set(!silent)}
    />
  );
}
