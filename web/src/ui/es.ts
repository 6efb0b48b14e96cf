import type { en } from "./en";

export const es: typeof en = {
  close: "Cerrar",
  cancel: "Cancelar",
  yesDoIt: "Sí",
  send: "Enviar",
  gotIt: "Entendido",
  language: "Idioma",
  mute: "Quitar el sonido",
  unmute: "Activar el sonido",
  less: (what) => `${what}: menos`,
  more: (what) => `${what}: más`,
  tooLong: (limit) => `Es demasiado largo: caben ${limit} caracteres.`,
  secondsLeft: (seconds) => `Segundos restantes: ${seconds}`,
};
