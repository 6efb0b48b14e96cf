import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, IconButton, Sheet } from "../ui";
import { TEXT } from "./text";

interface EraseProps {
  label: string;
  question: string;
  /** Only its icon. */
  compact?: boolean;
  onErase: () => unknown;
}

/** A button for deleting something for good. */
export function Erase({ label, question, compact, onErase }: EraseProps) {
  const t = useText(TEXT);
  const [asking, setAsking] = useState(false);
  const [ask, close] = [() => setAsking(true), () => setAsking(false)];
  async function erase() {
    await onErase();
    close();
  }
  const actions = (
    <>
      <Button onClick={close}>{t.keep}</Button>
      <Button kind="danger" onClick={erase}>
        {t.eraseForGood}
      </Button>
    </>
  );
  return (
    <>
      {compact ? (
        <IconButton icon="trash" label={label} onClick={ask} />
      ) : (
        <Button small kind="quiet" icon="trash" onClick={ask}>
          {label}
        </Button>
      )}
      <Sheet open={asking} title={label} onClose={close} actions={actions}>
        <p class="user-text">{question}</p>
      </Sheet>
    </>
  );
}
