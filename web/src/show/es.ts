import type { en } from "./en";

export const es: typeof en = {
  music: "Música",
  voice: "La voz de la Catrina",
  voiceHelp: "Sus subtítulos se quedan.",
  effects: "Efectos de sonido",
};
