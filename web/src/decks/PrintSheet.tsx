import { useState } from "preact/hooks";
import { LANGUAGES, useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, Choice, Sheet, Toggle, toast } from "../ui";
import { download, type Kind, why } from "./api";
import { Fault } from "./Cards";
import { useJob, useMyDecks } from "./hooks";
import { Spine } from "./Spine";
import { TEXT } from "./text";
import "./decks.css";

const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|VE|CR|GT|SV|NI|PA|DO|BZ|PH|419)\b/;

export function PrintSheet({ kind, onClose }: { kind: Kind | null; onClose: () => void }) {
  const t = useText(TEXT);
  const { game, options, ...settings } = useRoom().room.settings;
  const shelf = useMyDecks(kind);
  const mine = Array.isArray(shelf) ? shelf : [];
  const [language, setLanguage] = useState(settings.language);
  const [paper, setPaper] = useState(LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
  const [picked, pick] = useState(settings.deck?.id);
  const [mixed, setMixed] = useState(false);
  const [fault, setFault] = useState("");
  const [busy, run] = useJob();
  const deck = mine.find(({ id }) => id === picked);

  async function print() {
    const query = new URLSearchParams({
      language,
      paper,
      options: JSON.stringify(options),
      ...(deck && { deck: deck.id, mixed: String(mixed) }),
    });
    const refusal = await download(`api/print/${game}?${query}`, `${game}-${language}.pdf`);
    setFault(refusal ? why(refusal) : "");
    if (!refusal) toast(t.printed, "good");
  }

  const action = (
    <Button kind="primary" icon="download" aria-busy={busy} onClick={() => run(print)}>
      {busy ? t.printing : t.getPdf}
    </Button>
  );
  return (
    <Sheet title={t.printTitle} onClose={onClose} actions={action}>
      <p>{t.printPitch}</p>
      <Choice
        label={t.language}
        options={(["en", "es"] as const).map((value) => ({
          value,
          label: LANGUAGES[value],
          lang: value,
        }))}
        value={language}
        onChange={setLanguage}
      />
      <Choice
        label={t.paper}
        options={[
          { value: "a4", label: "A4" },
          { value: "letter", label: t.letter },
        ]}
        value={paper}
        onChange={setPaper}
      />
      {mine.length > 0 && (
        <fieldset class="deck-shelf">
          <legend class="label">{t.printWith}</legend>
          <Spine name={t.houseDeck} chosen={!deck} onPick={() => pick(undefined)} />
          {mine.map((each) => (
            <Spine key={each.id} {...each} chosen={each === deck} onPick={() => pick(each.id)} />
          ))}
        </fieldset>
      )}
      {deck && <Toggle label={t.printBoth} value={mixed} onChange={setMixed} />}
      <Fault>{fault}</Fault>
      <p class="help">{t.printHelp}</p>
    </Sheet>
  );
}
