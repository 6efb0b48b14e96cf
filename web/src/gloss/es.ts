import type { en } from "./en";

export const es: typeof en = {
  ask: "¿Qué significa?",
  askOf: (word) => `¿Qué significa «${word}»?`,
  means: (word, meanings) => `${word}: ${meanings}`,
  unknown: (word) => `«${word}» no está en nuestro diccionario.`,
};
