import type { en } from "./en";

export const es: typeof en = {
  tagline: "Juegos de Día de Muertos para toda la mesa, desde el teléfono.",
  code: "Código de la sala",
  join: "Entrar",
  password: "Contraseña de este servidor",
  start: "Abrir una sala",
  withBots: "Jugar con bots",
  asTv: "Abrir una sala en esta tele",
  openKeepsake: "Abrir un álbum",
  openReplay: "Ver una partida guardada",
  back: (code) => `Volver a la sala ${code}`,
  pickGame: "Elige un juego",
  badCode: "El código tiene unas cuatro letras, sin números.",
  unofficial: "Edición no oficial, con mazos e ilustraciones propios.",
};
