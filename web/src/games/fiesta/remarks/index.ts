import { gather } from "../../../i18n";
import type { Recital, Script, Seen } from "../../remarks";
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

function recital(told: string[], { view, language }: Seen<View>): Recital | null {
  const [name, ...words] = told;
  if (!name) return null;
  const who = readableName(name, view);
  const caption = words.length ? `${who}: ${words.join("… ")}` : who;
  return { spoken: [who, ...words].join(". "), caption, language };
}

/** Several tables open their skulls too fast for her to praise each one. */
const PRAISE_EVERY = 3;

const script: Script<View, Event, typeof en> = {
  lines: gather<typeof en>(import.meta.glob("./??.ts", { eager: true })),
  opening: (view) => (view.family ? "familyIntro" : null),

  recap: (seen) => recital(chain(seen.earlier), seen),

  on(event, seen) {
    const { view, earlier, isShared, name } = seen;
    const card = (named: string) => readableName(named, view);
    switch (event.type) {
      case "skulls_passed":
        if (view.family || isShared || event.tooth < 1 || event.tooth >= view.teeth) return null;
        return { moment: event.tooth === view.teeth - 1 ? "lastWord" : "passed", aside: true };
      case "tied":
        return view.family ? null : { moment: "tied", facts: { player: name(event.seat) } };
      case "opened":
        return recital([event.name], seen);
      case "told": {
        const sofar = recital(chain([...earlier, event]), seen);
        return event.skipped || !sofar ? null : { ...sofar, spoken: event.word };
      }
      case "judged": {
        const [, first = "", ...rest] = chain(earlier);
        const last = rest[rest.length - 1] ?? "";
        const facts = { soul: card(event.name), card: card(event.card ?? ""), first, last };
        if (event.person) return { moment: event.appeased ? "ownFound" : "ownMissed", facts };
        if (last && last.toLowerCase() === first.toLowerCase()) {
          // Without one of the two ends, no line can go "from" a word "to" the same one.
          facts.first = "";
          if (event.appeased) return { moment: "fullCircle", facts };
        }
        if (event.appeased) {
          const found = (earlier as Event[]).filter((e) => e.type === "judged" && e.appeased);
          return isShared && found.length % PRAISE_EVERY ? null : { moment: "found", facts };
        }
        // Among the family's dead the wrong card may be a relative, who is no punchline.
        return { moment: event.card && !view.family ? "mistaken" : "missed", facts };
      }
      default:
        return null;
    }
  },

  ending({ stats: { appeased = 0 } }, { view, isShared }) {
    if (view.family) return { moment: "familyEnd" };
    if (isShared) return { moment: "tableEnd" };
    return { moment: appeased === 1 ? "perfect" : appeased >= 0.5 ? "goodEnd" : "wildEnd" };
  },
};

export default script;
