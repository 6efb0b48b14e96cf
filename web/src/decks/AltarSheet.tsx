import { useState } from "preact/hooks";
import { useLanguage, useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, Sheet } from "../ui";
import { Fault } from "./Cards";
import { PaperChoice, usePrinter, usualPaper } from "./printer";
import { TEXT } from "./text";
import "./decks.css";

export function AltarSheet({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const language = useLanguage();
  const { code } = useRoom().room;
  const [paper, setPaper] = useState(usualPaper);
  const { print, busy, fault } = usePrinter();
  const path = `api/rooms/${code}/altar.pdf?${new URLSearchParams({ language, paper })}`;
  const action = (
    <Button
      kind="primary"
      icon="download"
      aria-busy={busy}
      onClick={() => print(path, "ofrenda.pdf")}
    >
      {busy ? t.printing : t.getPdf}
    </Button>
  );
  return (
    <Sheet title={t.altarTitle} onClose={onClose} actions={action}>
      <p>{t.altarPitch}</p>
      <PaperChoice value={paper} onChange={setPaper} />
      <Fault>{fault}</Fault>
    </Sheet>
  );
}
