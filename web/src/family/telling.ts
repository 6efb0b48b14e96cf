/** Someone's story, cut into pages that can be read from a sofa. */

import type { ChainView, PersonView } from "./types.gen";

const LETTERS_A_PAGE = 200;
const TWICE_AS_WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

export type Leaf =
  | { kind: "welcome" | "portrait" | "loves" }
  | { kind: "words"; text: string; by?: string }
  | { kind: "chain"; chain: ChainView };

/** Each page ends with a sentence if it can, or else with a word. */
export function pages(text: string): string[] {
  const longest = LETTERS_A_PAGE / (TWICE_AS_WIDE.test(text) ? 2 : 1);
  const found: string[] = [];
  let rest = [...text.replace(/\s+/g, " ").trim()];
  while (rest.length > longest) {
    const head = rest.slice(0, longest).join("");
    const sentence = /^.{60,}[.!?…。]["”»)]?(?= )/u.exec(head)?.[0];
    const page = sentence ?? /^.{60,}(?= )/u.exec(head)?.[0] ?? head;
    found.push(sentence ?? `${page}…`);
    rest = [
      ...rest
        .slice([...page].length)
        .join("")
        .trimStart(),
    ];
  }
  return rest.length ? [...found, rest.join("")] : found;
}

/** All that there is to tell after the page that introduces them. */
export function leaves(person: PersonView, chains: ChainView[]): Leaf[] {
  const memories = person.memories.filter((memory) => !memory.waiting && !memory.removed);
  const told = [{ story: person.story, by: undefined }, ...memories];
  return [
    ...(person.hint || person.traits.length ? [{ kind: "loves" } as const] : []),
    ...told.flatMap(({ story, by }) =>
      pages(story).map((text): Leaf => ({ kind: "words", text, by })),
    ),
    ...chains
      .filter((chain) => chain.person === person.id)
      .slice(0, 2)
      .map((chain): Leaf => ({ kind: "chain", chain })),
  ];
}

export const milliseconds = (leaf: Leaf): number =>
  leaf.kind === "words" ? 6000 + 70 * leaf.text.length : 9000;
