import { list } from "../i18n";
import type { en } from "./en";

export const es: typeof en = {
  yourTurn: "Te toca",
  waitingFor: (names) => `Esperando a ${list(names)}`,
  waitingForMany: (count) => `Faltan ${count} jugadores`,
  hostLeads: (name) => `${name} marca el ritmo`,
  gameOver: "Fin de la partida",
  rules: "Cómo se juega",
  hurry: "Agilizar la partida",
  hurryHelp: "Toca a alguien para avisarle o para que un bot juegue en su lugar.",
  skip: "Seguir sin esperar",
  paused: "En pausa",
  pausedBy: (name) => `${name} pausó la partida.`,
  resume: "Continuar",
  standingIn: "Un bot está jugando por ti.",
  takeBack: "Recuperar mi lugar",
  watching: "Esta partida la ves desde fuera.",
  seatedNext: "Ahora miras; en la próxima partida tendrás lugar.",
  takeOver: (name) => `Relevar a ${name}`,
  again: "Otra partida",
  otherGame: "Sala",
  altar: "Altar",
  replay: "Repetición",
  whatNext: (name) => `${name} decide qué sigue.`,
  broken: "Esta pantalla tropezó, pero la partida está a salvo.",
  reload: "Recargar",
};
