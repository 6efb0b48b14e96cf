import type { en } from "./en";

export const es: typeof en = {
  title: "Repetición",
  pick: "Abre una partida guardada desde cualquier Ofrenda. No sale de este dispositivo.",
  choose: "Elegir un archivo",
  notReplay: "Ese archivo no es una partida de Ofrenda.",
  cutShort: "Esa repetición está incompleta o dañada. Vuelve a guardar o a enviar el archivo.",
  begun: "Ya empezó la siguiente partida.",
  toTable: "Ir a la mesa",
  damaged: "Esta partida está dañada y no se puede mostrar.",
  newer: "Esa partida viene de una versión más nueva de Ofrenda. Actualiza esta para abrirla.",
  unknownGame: "Esa partida es de un juego que este servidor no tiene.",
  tooBig: (megabytes) => `El archivo es demasiado grande: el máximo es de ${megabytes} MB.`,
  back: "Volver",
  save: "Guardar como archivo",
  eyes: (name) => `Lo que veía ${name}`,
  table: "Lo que veía la mesa",
  previous: "Paso anterior",
  next: "Paso siguiente",
  play: "Reproducir",
  pause: "Pausar",
  step: (at, last) => `Paso ${at} de ${last}`,
};
