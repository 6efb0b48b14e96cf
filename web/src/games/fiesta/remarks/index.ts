import { gather } from "../../../i18n";
import type { Script } from "../../remarks";
import { readableName } from "../reading";
import type { Event, View } from "../types.gen";
import type { en } from "./en";

/** The open skull's name, and the words that have been told of it. */
function chain(events: readonly unknown[]): string[] {
  let told: string[] = [];
  for (const event of events as Event[]) {
    if (event.type === "opened") told = [event.name];
    if (event.type === "told" && !event.skipped) told.push(event.word);
  }
  return told;
}

const script: Script<View, Event, typeof en> = {
  lines: gather<typeof en>(import.meta.glob("./??.ts", { eager: true })),
  opening: (view) => (view.family ? "familyIntro" : null),

  on(event, { view, earlier, language, name }) {
    const card = (named: string) => readableName(named, view);
    switch (event.type) {
      case "skulls_passed":
        if (view.family || event.tooth < 1 || event.tooth >= view.teeth) return null;
        return { moment: event.tooth === view.teeth - 1 ? "lastWord" : "passed", aside: true };
      case "tied":
        return view.family ? null : { moment: "tied", facts: { player: name(event.seat) } };
      case "opened":
        return { spoken: card(event.name), caption: card(event.name), language };
      case "told": {
        const [who = "", ...words] = chain([...earlier, event]);
        const caption = `${card(who)}: ${words.join("… ")}`;
        return event.skipped ? null : { spoken: event.word, caption, language };
      }
      case "judged": {
        const [, first = "", ...rest] = chain(earlier);
        const last = rest[rest.length - 1] ?? "";
        const facts = { soul: card(event.name), card: card(event.card ?? ""), first, last };
        if (event.person) return { moment: event.appeased ? "ownFound" : "ownMissed", facts };
        if (event.appeased) return { moment: "found", facts };
        // Among the family's dead the wrong card may be a relative, who is no punchline.
        return { moment: event.card && !view.family ? "mistaken" : "missed", facts };
      }
      default:
        return null;
    }
  },

  ending({ stats: { appeased = 0 } }, { view }) {
    if (view.family) return { moment: "familyEnd" };
    return { moment: appeased === 1 ? "perfect" : appeased >= 0.5 ? "goodEnd" : "wildEnd" };
  },
};

export default script;
