import { plural } from "../../i18n";

export const en = {
  ownDecks: "Your own deck",
  print: "Print and play",
  printAltar: "Print the altar",
  deck: "Deck:",
  size: (size: number, mixed: boolean) =>
    `(${plural(size, "# card", "# cards")}${mixed ? ", mixed with Ofrenda’s" : ""})`,
  lacking: (count: number) =>
    `${plural(count, "It lacks # card", "It lacks # cards")} for this many players.`,
};
