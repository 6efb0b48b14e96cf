/** The interface's language, which each guest picks for themselves. */

import { remembered, useStore } from "../state";
import { LANGUAGE_CODES } from "./languages.gen";

export type Language = (typeof LANGUAGE_CODES)[number];

/** The same words in each language. */
export type Text<T> = Record<Language, T>;

/** An area's words, from its files `en.ts`, `es.ts` and so on, which each export their code. */
export const gather = <T>(files: Record<string, Partial<Text<T>>>): Text<T> =>
  Object.assign({}, ...Object.values(files));

function ownName(code: Language): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Each language under its own name. */
export const LANGUAGES = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, ownName(code)]),
) as Text<string>;

const isLanguage = (code: unknown): code is Language =>
  typeof code === "string" && Object.keys(LANGUAGES).includes(code);

const browsers = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage);

export const language = remembered<Language>("language", browsers ?? LANGUAGE_CODES[0], isLanguage);

function markPage() {
  document.documentElement.lang = language.get();
}
markPage();
language.subscribe(markPage);

export const useLanguage = (): Language => useStore(language);

export const useText = <T>(text: Text<T>): T => text[useLanguage()];

/** As `useText`, outside a component. */
export const textOf = <T>(text: Text<T>): T => text[language.get()];

/** "Ana, Beto and Inés", or "Ana, Beto e Inés". */
export function list(items: readonly string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language.get(), { type }).format(items);
}

const regional = navigator.languages.filter((tag) => /^[a-z]{2}-([A-Z]{2}|\d{3})$/.test(tag));

/** With the guest's region, if their browser has one: Mexico writes 4.1, and Spain 4,1. */
const locale = () => regional.find((tag) => tag.startsWith(language.get())) ?? language.get();

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  new Intl.NumberFormat(locale(), options).format(value);

/** `plural(2, "# life", "# lives")` is "2 lives". */
export function plural(count: number, one: string, other: string): string {
  const form = new Intl.PluralRules(language.get()).select(count) === "one" ? one : other;
  return form.replace("#", number(count));
}
