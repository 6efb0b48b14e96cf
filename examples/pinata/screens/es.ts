import type { en } from "./en";

export const es: typeof en = {
  rule: "Péguenle por turnos. Nadie sabe cuánto aguanta.",
  swing: "¡Dale!",
  tough: "De las duras",
  turn: (name) => `${name} tiene el palo`,
  swung: (name, force) => `${name} le dio un golpe de ${force}.`,
  broke: (name) => `¡${name} la rompió!`,
  refusals: { not_your_turn: "Espera a que te toque el palo." },
};
