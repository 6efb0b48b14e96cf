/** What printing a game and printing the altar share. */

import { useEffect, useState } from "preact/hooks";
import { useText } from "../i18n";
import { Choice, toast } from "../ui";
import { download, why } from "./api";
import { useJob } from "./hooks";
import { TEXT } from "./text";

type Paper = "a4" | "letter";

const LETTER_COUNTRIES = /-(US|CA|MX|PR|CL|CO|VE|CR|GT|SV|NI|PA|DO|BZ|PH|419)\b/;

export const usualPaper = (): Paper =>
  LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";

export function PaperChoice(props: { value: Paper; onChange: (paper: Paper) => void }) {
  const t = useText(TEXT);
  const options = [
    { value: "a4", label: "A4" },
    { value: "letter", label: t.letter },
  ] as const;
  return <Choice label={t.paper} options={options} {...props} />;
}

/** Closing the sheet gives up the print, which frees the server's printer. */
export function usePrinter() {
  const t = useText(TEXT);
  const [closed] = useState(() => new AbortController());
  const [fault, setFault] = useState("");
  const [busy, run] = useJob();
  useEffect(() => () => closed.abort(), [closed]);
  const print = (path: string, name: string) =>
    run(async () => {
      const refusal = await download(path, name, closed.signal);
      if (closed.signal.aborted) return;
      setFault(refusal ? why(refusal) : "");
      toast(refusal ? why(refusal) : t.printed, refusal ? "bad" : "good");
    });
  return { print, busy, fault };
}
