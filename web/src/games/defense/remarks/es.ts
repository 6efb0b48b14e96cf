import type { en } from "./en";

export const es: typeof en = {
  intro: [
    "Por las cuatro esquinas vienen unos colados, y traen hambre.",
    "Cada carta mueve a una manada. Luego ustedes caminan y disparan, o corren.",
    "No esperen junto a su montón: sálganles al paso y échense la mano.",
  ],
  tableIntro: [
    "¡Con miniaturas de verdad! Ustedes las mueven, y aquí salen las cartas.",
    "Anoten cada derribo y cada robo, que las cuentas se llevan solas.",
    "Y ahora, sálganles al paso y échense la mano.",
  ],
  again: [
    "Vuelve a caer la noche, y estos no han cenado.",
    "Ya regresaron, y trajeron a los primos.",
    "Pónganse el sombrero, que falta mucho para el amanecer.",
    "Otra noche. Sálganles pronto, y en bola.",
  ],
  crowd: [
    "¡Válgame! ¿Y a esos quién los invitó?",
    "Ahí viene toda la colonia.",
    "En esa esquina ya no cabe ni un alfiler.",
    "Llegan más, y ninguno trajo ni los refrescos.",
    "Alguien dejó la reja abierta.",
    "¡Visitas! ¿Quién sale a recibirlas?",
  ],
  lightning: [
    "¡Un rayo! Agárrense el sombrero.",
    "Con este tiempo se me van a arruinar las plumas.",
    "Con eso ya se despertaron.",
  ],
  fell: [
    "¡Cayó {player}! Solo descansa. Si lo sabré yo.",
    "Todavía no, {player}. No estás en mi lista.",
    "{player} se echa una siestecita. ¡Cuiden ese montón!",
    "Al suelo {player}, pero con mucha dignidad.",
    "Que alguien le eche aire a {player}.",
    "Qué valiente, {player}. Dolió, pero qué valiente.",
  ],
  gotUp: [
    "{player} ya se levantó, y de muy mal humor.",
    "Qué bueno que vuelves, {player}. No te perdiste nada bonito.",
    "¿Levantándote del suelo, {player}? Ese truco es mío.",
    "Sacúdete el polvo, {player}, que hay quehacer.",
  ],
  stole: [
    "{player}, algo se acaba de ir con tus cosas.",
    "¡Un ladrón en el montón de {player}! Qué modales.",
    "Y ni las gracias te dio, {player}.",
    "A {player} le vendría bien una manita.",
    "Ya dieron con el montón de {player}, y van a correr la voz.",
    "Una menos para {player}. ¡Ojo con lo demás!",
  ],
  lastOne: [
    "A {player} solo le queda una. ¡Cuídenla!",
    "Queda una para {player}. ¡Al rescate!",
    "A {player} ya nomás le queda una ofrenda.",
    "Una solita, {player}. Siéntate encima si hace falta.",
  ],
  longShot: [
    "¿Desde tan lejos, {player}? Cómo te gusta lucirte.",
    "¡{player} necesitaba un seis, y le salió!",
    "Qué ojo, {player}. Cómo extraño los míos.",
    "Pura técnica, dice {player}.",
    "Donde {player} pone el ojo, pone el tiro.",
  ],
  streak: [
    "{player} me trae con mucho trabajo esta noche.",
    "Otros cinco que {player} manda a su casa.",
    "A los monstruitos los asustan con {player}.",
    "Deja algunos para los demás, {player}.",
    "Que alguien le componga un corrido a {player}.",
    "{player} barre la calle como en domingo.",
  ],
  allSaved: [
    "Amaneció, y no falta ni una migaja. ¡Qué maravilla!",
    "¡Se salvó todo! Que repiquen las campanas.",
    "Se fueron con las manos vacías. ¡Bravo!",
  ],
  mostSaved: [
    "Ya salió el sol, y queda bastante. Bien defendido.",
    "Por fin amanece. Se ganaron el desayuno.",
    "Unos mordiscos de menos, y una noche para presumir.",
    "Dice el gallo que lo hicieron muy bien.",
  ],
  hardNight: [
    "Noche difícil. La próxima, sálganles más lejos.",
    "Cenaron de lo lindo. Pero ustedes no se rajaron, me consta.",
    "El sol sale de todos modos. ¿Va la revancha?",
  ],
};
