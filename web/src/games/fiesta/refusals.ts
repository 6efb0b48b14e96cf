import type { Details, Refusals } from "../contract";
import type { Code } from "./types.gen";

const letter = ({ about }: Details) => String(about).toUpperCase();

export const refusalsEn: Refusals<Code> = {
  not_now: "That is not what the table is doing now.",
  no_such_skull: "There is no such skull.",
  already_written: "You have already written on this skull.",
  deck_spent: "There are no more characters to swap for.",
  already_placed: "You have already played your card.",
  not_your_tie: "Whoever wrote the last word breaks the tie.",
  no_word: "Write a word.",
  word_too_long: ({ about }) => `A word can have ${about} letters at most.`,
  two_words: "One word only.",
  rude_word: "Let's keep it clean tonight.",
  a_name: "No names of people or characters. Places are fine.",
  on_the_card: "That word is part of the name on your card.",
  same_word: ({ about }) => `That is just “${about}” again.`,
  wrong_first_letter: (details) => `It must start with ${letter(details)}.`,
  wrong_last_letter: (details) => `It must end in ${letter(details)}.`,
  forbidden_letter: (details) => `It cannot have the letter ${letter(details)}.`,
  too_few_letters: ({ about }) => `It needs ${about} letters or more.`,
  too_many_letters: ({ about }) => `It can have ${about} letters at most.`,
  maybe_a_name: "That may be somebody's name.",
  same_root: ({ about }) => `That seems to share a root with “${about}”.`,
  off_theme: "That does not seem to fit the theme.",
  no_rhyme: ({ about }) => `That does not seem to rhyme with “${about}”.`,
};

export const refusalsEs: Refusals<Code> = {
  not_now: "Ahora la mesa está en otra cosa.",
  no_such_skull: "Esa calavera no existe.",
  already_written: "Ya escribiste en esta calavera.",
  deck_spent: "Ya no quedan personajes para cambiar.",
  already_placed: "Ya jugaste tu carta.",
  not_your_tie: "Desempata quien escribió la última palabra.",
  no_word: "Escribe una palabra.",
  word_too_long: ({ about }) => `Una palabra puede tener hasta ${about} letras.`,
  two_words: "Solo una palabra.",
  rude_word: "Hoy jugamos sin groserías.",
  a_name: "No valen nombres de personas ni de personajes. Los lugares, sí.",
  on_the_card: "Esa palabra es parte del nombre de tu carta.",
  same_word: ({ about }) => `Eso es repetir «${about}».`,
  wrong_first_letter: (details) => `Tiene que empezar con ${letter(details)}.`,
  wrong_last_letter: (details) => `Tiene que terminar en ${letter(details)}.`,
  forbidden_letter: (details) => `No puede llevar la letra ${letter(details)}.`,
  too_few_letters: ({ about }) => `Necesita ${about} letras o más.`,
  too_many_letters: ({ about }) => `Puede tener ${about} letras como mucho.`,
  maybe_a_name: "Eso podría ser el nombre de alguien.",
  same_root: ({ about }) => `Parece de la misma familia que «${about}».`,
  off_theme: "No parece encajar en el tema.",
  no_rhyme: ({ about }) => `No parece rimar con «${about}».`,
};
