import { useEffect, useState } from "preact/hooks";
import { LANGUAGES, type Language, list, useText } from "../i18n";
import { useRoom } from "../net/context";
import { isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { Button, Choice, Sheet, Toggle } from "../ui";
import { type Kind, planOf, why } from "./api";
import { Fault } from "./Cards";
import { useMyDecks } from "./hooks";
import { PaperChoice, usePrinter, usualPaper } from "./printer";
import { Spine } from "./Spine";
import { TEXT } from "./text";
import type { Plan } from "./types.gen";
import "./decks.css";

const NAMES_TOLD = 3;

/** The latest plan, and whether it is for this order. */
function usePlan(order: string): [Plan | Refusal | null, boolean] {
  const [last, setLast] = useState<{ order: string; plan: Plan | Refusal } | null>(null);
  useEffect(() => {
    let wanted = true;
    planOf(order).then((plan) => wanted && setLast({ order, plan }));
    return () => {
      wanted = false;
    };
  }, [order]);
  return [last?.plan ?? null, last?.order === order];
}

export function PrintSheet({ kind, onClose }: { kind: Kind | null; onClose: () => void }) {
  const t = useText(TEXT);
  const { room } = useRoom();
  const { game, options, deck: onTable, ...settings } = room.settings;
  const { mine } = useMyDecks(kind);
  const decks = onTable && !mine.some(({ id }) => id === onTable.id) ? [onTable, ...mine] : mine;
  const [language, setLanguage] = useState(settings.language);
  const [paper, setPaper] = useState(usualPaper);
  const [picked, pick] = useState(onTable?.id);
  const [mixed, setMixed] = useState(onTable?.mixed ?? false);
  const [only, setOnly] = useState<string[] | null>(null);
  const deck = decks.find(({ id }) => id === picked);
  const order = `${game}?${new URLSearchParams({
    language,
    room: room.code,
    options: JSON.stringify(options),
    ...(deck && { deck: deck.id, mixed: String(mixed) }),
    ...(only?.length && { only: only.join(",") }),
  })}`;
  const [answer, isCurrent] = usePlan(order);
  const plan = isRefusal(answer) ? null : answer;
  const { print, busy, fault } = usePrinter();
  const isEmpty = only?.length === 0;
  const unprintable = plan?.unprintable ?? [];

  const action = (
    <Button
      kind="primary"
      icon="download"
      aria-busy={busy}
      unavailable={isEmpty && t.pickAPart}
      onClick={() => print(`api/print/${order}&paper=${paper}`, `${game}-${language}.pdf`)}
    >
      {busy ? t.printing : t.getPdf}
      {!busy && plan && isCurrent && !isEmpty && ` (${t.pages(plan.pages)})`}
    </Button>
  );
  return (
    <Sheet title={t.printTitle} onClose={onClose} actions={action}>
      <p>{t.printPitch}</p>
      <Choice
        label={t.whatToPrint}
        options={[
          { value: false, label: t.wholeGame },
          { value: true, label: t.someParts },
        ]}
        value={!!only}
        onChange={(some) => setOnly(some ? [] : null)}
      />
      {only &&
        plan?.parts.map(({ id, title, pages }) => (
          <Toggle
            key={id}
            label={title}
            help={t.pages(pages)}
            value={only.includes(id)}
            onChange={(on) => setOnly(on ? [...only, id] : only.filter((each) => each !== id))}
          />
        ))}
      <Choice
        label={t.language}
        options={(Object.keys(LANGUAGES) as Language[]).map((value) => ({
          value,
          label: LANGUAGES[value],
          lang: value,
        }))}
        value={language}
        onChange={setLanguage}
      />
      <PaperChoice value={paper} onChange={setPaper} />
      {decks.length > 0 && (
        <fieldset class="deck-shelf">
          <legend class="label">{t.printWith}</legend>
          <Spine name={t.houseDeck} chosen={!deck} onPick={() => pick(undefined)} />
          {decks.map((each) => (
            <Spine key={each.id} {...each} chosen={each === deck} onPick={() => pick(each.id)} />
          ))}
        </fieldset>
      )}
      {deck && <Toggle label={t.printBoth} value={mixed} onChange={setMixed} />}
      <Fault>
        {fault ||
          (isRefusal(answer) && why(answer)) ||
          (unprintable.length
            ? t.unprintable(list(unprintable.slice(0, NAMES_TOLD)), unprintable.length)
            : "")}
      </Fault>
      <p class="help">{t.printHelp}</p>
    </Sheet>
  );
}
