/** The question that comes before any microphone opens, and what to do if it will not. */

import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, Icon, type IconName, Sheet } from "../ui";
import type { Trouble } from "./capture";
import { sheet, type Wish, wish } from "./state";
import { TEXT } from "./text";

export function useAnswer() {
  const { room } = useRoom();
  return (answer: Wish["answer"]) => {
    sheet.set(null);
    wish.set({ room: room.code, answer });
  };
}

export function Consent() {
  const t = useText(TEXT);
  const answer = useAnswer();
  const points: [IconName, string][] = [
    ["mic", t.itListens],
    ["lock", t.itKeepsNothing],
    ["eye", t.youCanMute],
    ["person", t.keepItNear],
  ];
  const actions = (
    <>
      <Button onClick={() => answer("declined")}>{t.notNow}</Button>
      <Button kind="primary" icon="mic" onClick={() => answer("on")}>
        {t.agree}
      </Button>
    </>
  );
  return (
    <Sheet title={t.mayItListen} onClose={() => answer("declined")} actions={actions}>
      <ul class="plain-list stack listen-points">
        {points.map(([icon, text]) => (
          <li key={icon}>
            <Icon name={icon} />
            {text}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

export function TroubleSheet({ trouble }: { trouble: Trouble }) {
  const t = useText(TEXT);
  const answer = useAnswer();
  const retry = trouble !== "insecure" && (
    <Button kind="primary" icon="again" onClick={() => answer("on")}>
      {t.tryAgain}
    </Button>
  );
  return (
    <Sheet title={t.trouble[trouble].title} onClose={() => sheet.set(null)} actions={retry}>
      <p>{t.trouble[trouble].text}</p>
      {trouble === "insecure" && <Command />}
      <p class="muted">{t.playOn}</p>
    </Sheet>
  );
}

const COMMAND = "scripts/run --listen --https";

/** Word by word, or a line could break between a flag's dashes and its name. */
export const Command = () => (
  <code class="listen-command">
    {COMMAND.split(" ").map((word) => [<span key={word}>{word}</span>, " "])}
  </code>
);
