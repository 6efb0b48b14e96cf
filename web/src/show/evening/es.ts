import type { en } from "./en";

export const es: typeof en = {
  welcome: ["¡Buenas noches! Soy la Catrina. Pasen, que hay lugar para todos."],
  arrived: [
    "¡{player}! Pásale, pásale.",
    "Qué gusto, {player}. Y qué bonitos huesos.",
    "Llegó {player}. Ahora sí es fiesta.",
    "Arrima una silla, {player}.",
    "Buenas noches, {player}. Te queda bien esa calavera.",
    "Justo a tiempo, {player}. El chocolate sigue caliente.",
    "Háganle un lugarcito a {player}.",
    "Por fin, {player}. Me han hablado mucho de ti.",
    "Veo que {player} siguió los pétalos.",
    "Un cempasúchil para {player}.",
    "Sin miedo, {player}. Así sonrío yo.",
    "¡{player}! Y con tan buen color.",
  ],
  remembered: [
    "Adelante, {soul}. Este lugar es tuyo.",
    "Una vela para {soul}.",
    "{soul} nos acompaña esta noche.",
    "Gracias por traer a {soul}.",
    "Ya pusimos flores para {soul}.",
    "{soul}, aquí se te extraña.",
    "Siempre hay lugar para {soul}.",
    "Los pétalos le marcan el camino a {soul}.",
  ],
  leader: [
    "Nadie juntó más flores que {player}. ¡Un aplauso!",
    "La noche es de {player}. Que no se te suba.",
    "¡Cuánto cempasúchil, {player}! Guárdame uno para el sombrero.",
  ],
  farewell: [
    "Qué noche. Gracias por invitarme.",
    "Flores para todos. Han sido una compañía encantadora.",
    "Miren nada más todo lo que hicieron esta noche.",
  ],
};
