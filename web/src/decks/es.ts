import { number, plural } from "../i18n";
import type { en } from "./en";

export const es: typeof en = {
  problems: {
    too_big: ({ most }) => `Pesa demasiado. El límite es de ${most} MB, también ya descomprimido.`,
    too_many_cards: ({ most }) =>
      `Son demasiadas. En un mazo caben ${number(Number(most))} cartas.`,
    empty: "No trae ninguna carta.",
    unreadable: "El archivo está dañado, o no es CSV, TSV, XLSX ni texto simple.",
    other_format: ({ format }) =>
      `No se pueden leer archivos ${format}. Guárdalo como CSV, XLSX o texto simple.`,
    not_characters: "El encabezado dice que trae palabras, y este juego necesita personajes.",
    not_words: "El encabezado dice que trae personajes, y este juego necesita palabras.",
    no_name_column: "Le falta un encabezado con la columna «nombre».",
    no_name: "No tiene nombre, así que se queda fuera.",
    name_too_long: ({ text, most }) => `«${text}» se queda fuera: pasa de ${most} caracteres.`,
    not_a_word: ({ text }) =>
      `«${text}» se queda fuera: debe ser una sola palabra, solo de letras.`,
    repeated: ({ text, first }) => `«${text}» se queda fuera: ya está en la fila ${first}.`,
    cell_error: ({ text }) => `Se queda fuera: en vez del nombre, la hoja trae el error ${text}.`,
    heading: ({ text }) => `«${text}» se queda fuera: parece un encabezado o un total.`,
    hint_too_long: ({ most }) => `La pista no cabe: pasa de ${most} caracteres.`,
    trait_too_long: ({ text, most }) => `El rasgo «${text}» pasa de ${most} caracteres.`,
    too_many_traits: ({ most }) => `En una carta solo caben ${most} rasgos.`,
    unclear_flower: ({ text }) => `«${text}» no es ni sí ni no, así que la carta va sin flor.`,
    extra_cell: ({ text }) =>
      `«${text}» no cae en ninguna columna. Pon entre comillas el texto que lleve comas.`,
    open_quote: ({ text }) => `Antes de «${text}» se abren unas comillas que no se cierran.`,
    lost_letter: ({ text }) => `Se perdió una letra de «${text}». Guarda el archivo como UTF-8.`,
    unclear_separator: ({ text }) =>
      `«${text}» se leyó como un solo nombre. Para dar una pista, escribe Nombre: pista.`,
    maybe_title: ({ text }) =>
      `«${text}» se leyó como carta. Si es un título, termínalo con dos puntos.`,
    maybe_header: ({ text }) =>
      `«${text}» se leyó como carta. Si encabeza una columna, llámala «nombre» o «palabra».`,
    unknown_column: ({ text }) =>
      `La columna «${text}» no se lee: no es nombre, pista, rasgos ni flor.`,
    repeated_column: ({ text }) => `La columna «${text}» no se lee: está repetida.`,
    other_sheet: ({ text, read }) =>
      `Solo se leyó la hoja «${read}». «${text}» también trae cartas.`,
    no_deck_name: "Ponle nombre al mazo.",
    too_many_decks: ({ most }) => `Ya tienes ${most} mazos. Borra uno para hacer lugar.`,
    busy: "El servidor no se da abasto. Prueba otra vez en un momento.",
  },

  yourDecks: "Tus mazos",
  pitch: {
    characters: "Juega con los tuyos: la abuela Rosa, los viejos amigos, los próceres de la clase.",
    words: "Prohíbe las palabras que en tu casa nadie deja de decir.",
  },
  playWith: "Jugar con",
  houseDeck: "El mazo de Ofrenda",
  cards: (count) => plural(count, "# carta", "# cartas"),
  howToUse: "Tus cartas",
  alone: "Solas",
  mixed: "Con las de Ofrenda",
  lacking: (count) =>
    `${plural(count, "Le falta # carta", "Le faltan # cartas")} para tantos jugadores. Agrega más o mézclalo con el de Ofrenda.`,
  privacy: "Tus mazos se guardan para otras noches. Solo se abren desde este navegador.",
  newDeck: "Mazo nuevo",
  done: "Listo",
  edit: (name) => `Editar ${name}`,

  editDeck: "Editar el mazo",
  deckName: "Nombre del mazo",
  usualName: { characters: "Nuestra familia", words: "Nuestras palabras" },
  type: "Escribir carta",
  paste: "Pegar lista",
  file: "Abrir archivo",
  noCardsYet:
    "Aún no hay cartas. Escríbelas, pega una lista o abre un archivo CSV, TSV, XLSX o de texto.",
  addFirst: "Primero agrega una carta.",
  search: "Buscar una carta",
  more: (count) => `${number(count)} más`,
  cancel: "Cancelar",
  save: "Guardar",
  export: "Exportar",
  deleteDeck: "Borrar",
  goBack: "Volver",
  sureDiscard: { title: "¿Salir sin guardar?", text: "Se perderán los cambios.", yes: "Salir" },
  sureDelete: {
    title: "¿Borrar este mazo?",
    text: "No podrás recuperarlo, a menos que lo exportes antes.",
    yes: "Sí, borrarlo",
  },

  newCard: "Carta nueva",
  editCard: "Editar la carta",
  name: { characters: "Nombre", words: "Palabra prohibida" },
  nameFirst: { characters: "Primero escribe un nombre.", words: "Primero escribe una palabra." },
  hint: "Pista (opcional)",
  traits: "Rasgos (opcional)",
  traitsHelp: "Palabras que recuerden a esa persona. Los bots se guían por ellas y por la pista.",
  example: {
    characters: "Abuela Rosa",
    words: "ahorita",
    hint: "Hacía los mejores tamales",
    traits: "tamales, jardín, radio",
  },
  flower: "Flor amarilla",
  flowerHelp: "Los niños también saben quién es.",
  flowerForAll: "Ponerles a todas la flor amarilla",
  onlyFlowers: "Con niños, solo se reparten las cartas con flor amarilla.",
  addCard: "Agregar",
  keepCard: "Aceptar",
  removeCard: "Quitar",
  added: (name) => `Se agregó ${name}`,
  alreadyThere: (count) =>
    count === 1 ? "Una ya está en el mazo." : `${number(count)} ya están en el mazo.`,
  sameCard: "Esa carta ya está en el mazo.",

  pasteTitle: "Pega una lista",
  fromFile: "Desde un archivo",
  pasteLabel: { characters: "Un nombre por renglón", words: "Una palabra por renglón" },
  pasteExample: {
    characters: "Abuela Rosa: hacía los mejores tamales\nTío Pepe: siempre tarde\nFrida Kahlo",
    words: "ahorita\ncena\nliteral",
  },
  formats: {
    characters: "También sirve una hoja de cálculo con las columnas nombre, pista, rasgos y flor.",
    words: "También sirven las comas, o las celdas de una hoja de cálculo.",
  },
  reading: "Leyendo…",
  understood: (cards, problems) =>
    plural(cards, "Se entendió # carta", "Se entendieron # cartas") +
    (problems ? plural(problems, "; hay # cosa por revisar.", "; hay # cosas por revisar.") : "."),
  row: (row) => `Fila ${row}.`,
  addCards: (count) => (count ? plural(count, "Agregar # carta", "Agregar # cartas") : "Agregar"),
  nothingToAdd: "No hay cartas nuevas que agregar.",

  printTitle: "Imprime y juega",
  printPitch:
    "Lleva este juego a la mesa: todas las cartas y piezas para recortar, y las reglas en una página.",
  language: "Idioma",
  paper: "Papel",
  letter: "Carta",
  printWith: "Mazo",
  printBoth: "Agregar también las de Ofrenda",
  printHelp: "Imprime a tamaño real y a doble cara, girando por el borde largo.",
  getPdf: "Descargar el PDF",
  printing: "Dibujando las páginas…",
  printed: "El PDF está en tus descargas.",
};
