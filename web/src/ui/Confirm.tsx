import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, IconButton } from "./Button";
import type { IconName } from "./Icon";
import { Sheet } from "./Sheet";
import { TEXT } from "./text";

interface ConfirmProps {
  icon: IconName;
  question: string;
  onConfirm: () => void;
  /** For where a red button would shout: quiet words, or the icon alone. */
  look?: "quiet" | "icon";
  children: string;
}

/** A button for something that cannot be undone. */
export function Confirm({ icon, question, onConfirm, look, children }: ConfirmProps) {
  const t = useText(TEXT);
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  // Cancel takes the bottom edge, where the button that led here most likely was.
  const actions = (
    <>
      <Button kind="danger" wide onClick={onConfirm}>
        {t.yesDoIt}
      </Button>
      <Button wide onClick={close}>
        {t.cancel}
      </Button>
    </>
  );
  return (
    <>
      {look === "icon" ? (
        <IconButton icon={icon} label={children} onClick={() => setAsking(true)} />
      ) : (
        <Button kind={look ?? "danger"} small={!!look} icon={icon} onClick={() => setAsking(true)}>
          {children}
        </Button>
      )}
      <Sheet open={asking} title={children} onClose={close} actions={actions}>
        <p class="user-text">{question}</p>
      </Sheet>
    </>
  );
}
