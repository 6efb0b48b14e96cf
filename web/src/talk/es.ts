import type { en } from "./en";

export const es: typeof en = {
  talk: "Sobremesa",
  logAndTalk: "Sobremesa y lo que ha pasado",
  chat: "Chat",
  log: "Qué pasó",
  nothingYet: "Todavía no ha pasado nada.",
  newer: "Hay más abajo",
  saySomething: "Di algo",
  says: (name, text) => `${name} dice: ${text}`,
  quiet: "Por ahora, silencio sepulcral.",
  silence: "¡Chist! Ahora no se puede hablar.",
  atTheTable: "En este juego se habla en la mesa.",
  reactions: { laugh: "Risa", love: "Me encanta", gasp: "Susto", cheer: "Bravo", groan: "Uf" },
};
