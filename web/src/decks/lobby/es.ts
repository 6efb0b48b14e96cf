import { plural } from "../../i18n";
import type { en } from "./en";

export const es: typeof en = {
  ownDecks: "Tu propio mazo",
  print: "Imprime y juega",
  printAltar: "Imprimir el altar",
  deck: "Mazo:",
  size: (size, mixed) =>
    `(${plural(size, "# carta", "# cartas")}${mixed ? ", junto con las de Ofrenda" : ""})`,
  lacking: (count) =>
    `${plural(count, "Le falta # carta", "Le faltan # cartas")} para tantos jugadores.`,
};
