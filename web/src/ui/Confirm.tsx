import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import { Sheet } from "./Sheet";
import { TEXT } from "./text";

interface ConfirmProps {
  icon: IconName;
  question: string;
  onConfirm: () => void;
  children: string;
}

/** A button for something that cannot be undone. */
export function Confirm({ icon, question, onConfirm, children }: ConfirmProps) {
  const t = useText(TEXT);
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const actions = (
    <>
      <Button onClick={close}>{t.cancel}</Button>
      <Button kind="danger" onClick={onConfirm}>
        {t.yesDoIt}
      </Button>
    </>
  );
  return (
    <>
      <Button kind="danger" icon={icon} onClick={() => setAsking(true)}>
        {children}
      </Button>
      <Sheet open={asking} title={children} onClose={close} actions={actions}>
        <p>{question}</p>
      </Sheet>
    </>
  );
}
