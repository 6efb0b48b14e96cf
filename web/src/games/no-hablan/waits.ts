/** What each wait is for, in the bar and in the host's list of what can be skipped. */

import { textOf } from "../../i18n";
import type { Wait, WaitWords } from "../contract";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";
import type { Call } from "./types.gen";

type Table = Pick<Props, "view" | "seats">;

export function explainWait({ id }: Wait, table: Table): WaitWords | null {
  const { waits } = textOf(TEXT);
  const [subject, number] = id.split(":");
  const numbered = (it: { id: number }) => it.id === Number(number);

  switch (subject) {
    case "turn":
      return waits.turn(table.view.stage === "draw");
    case "loss":
      return waits.loss;
    case "swap":
      return waits.swap;
    case "question":
      return waits.question(nameOf(table, table.view.questions.find(numbered)?.asker));
    case "call": {
      const call = table.view.calls.find(numbered);
      return call ? explainCall(call, table) : null;
    }
    default:
      return null;
  }
}

function explainCall(call: Call, table: Table): WaitWords {
  const { waits } = textOf(TEXT);
  if (call.phase === "blame") return waits.blame;
  return waits[call.no_jury ? "lastWord" : call.phase](nameOf(table, call.suspects[0]));
}
