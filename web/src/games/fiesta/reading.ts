/** At a bilingual table, each guest reads the cards in their own language. */

import { language } from "../../i18n";
import type { Props } from "./props";
import type { Character, View } from "./types.gen";

const isCard = (value: object): value is Character => "versions" in value;

const inMine = (card: Character): Character => ({
  ...card,
  ...card.versions.find((version) => version.language === language.get()),
});

function mapCards<T>(value: T, change: (card: Character) => Character): T {
  if (!value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((each) => mapCards(each, change)) as T;
  if (isCard(value)) return change(value) as T;
  const fields = Object.entries(value).map(([key, each]) => [key, mapCards(each, change)]);
  return Object.fromEntries(fields);
}

export const readable = (view: View): View => (view.bilingual ? mapCards(view, inMine) : view);

/** Events give only a card's name, in the room's language. The view has the card itself. */
export function readableName(name: string, view: View): string {
  let found = name;
  if (view.bilingual) {
    mapCards(view, (card) => {
      if (card.name === name) found = inMine(card).name;
      return card;
    });
  }
  return found;
}

/** The `lang` of the words and cards, where there is only one that they can be in. */
export const playedIn = ({ view }: Pick<Props, "view">) =>
  view.bilingual ? undefined : view.language;
