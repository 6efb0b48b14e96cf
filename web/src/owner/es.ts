import { plural } from "../i18n";
import type { en } from "./en";

export const es: typeof en = {
  title: "Todo lo guardado",
  lead: "Esta página es solo para ti. No compartas su enlace con tus invitados.",
  noLink: "Esta página se abre con el enlace que aparece en la terminal del servidor.",
  oldLink: "Ese enlace ya no sirve. El servidor da uno nuevo cada vez que arranca.",
  howToLink: "Para obtener otro, escribe esto en la computadora del servidor:",
  loading: "Buscando…",
  retry: "Reintentar",
  home: "Inicio",
  more: "Ver más",

  families: "Familias",
  unnamed: "Un altar",
  remembered: (count) => plural(count, "# persona en el altar", "# personas en el altar"),
  newEvening: "Otra noche",
  newEveningWith: (name) => `Otra noche con ${name}`,

  rooms: "Salas",
  roomsHelp: "Entras en el lugar de quien la dirige, aunque esté cerrada.",
  noRooms: "Todavía no hay salas.",
  nobody: "Nadie ha entrado",
  others: (count) => `${count} más`,
  waiting: (game) => `Hay una partida pendiente: ${game}`,
  enter: "Entrar",
  enterRoom: (code) => `Entrar a dirigir la sala ${code}`,

  decks: "Mazos",
  decksHelp: "Los mazos que traigas aquí podrás elegirlos en cualquier sala.",
  noDecks: "Todavía nadie ha hecho un mazo.",
  size: {
    characters: (count) => plural(count, "# personaje", "# personajes"),
    words: (count) => plural(count, "# palabra", "# palabras"),
  },
  bring: "Traer aquí",
  bringDeck: (name) => `Traer aquí: ${name}`,
  bringAll: (count) => `Traer los ${count} a este navegador`,
  here: "En este navegador",
  brought: (count) =>
    plural(count, "El mazo ya está en este navegador.", "Los # mazos ya están en este navegador."),
  tooMany: (most) =>
    `En un navegador caben ${most} mazos. Trae menos, o borra antes alguno desde una sala.`,
};
