/** Lets a style sheet shrink a long word until it fits on one line. */

/** How wide letters are in the display font, in ems. Any other, such as an emoji, counts as 1.2. */
const WIDTHS: [RegExp, number][] = [
  [/[ijlí.,'!]/u, 0.3],
  [/[cfrstzILÍ1]/u, 0.45],
  [/[mwOQ]/u, 0.8],
  [/[MW]/u, 0.95],
  [/[a-zà-ÿEFSTÉ-]/u, 0.56],
  [/[A-ZÀ-Þ\d]/u, 0.68],
  [/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u, 0.8],
];

const ems = (word: string) =>
  [...word].reduce((sum, letter) => sum + (WIDTHS.find(([of]) => of.test(letter))?.[1] ?? 1.2), 0);

/** Sets `--ems` to the width of the text's longest word, and `--all-ems` to that of all of it. */
export const fit = (text: string) => ({
  "--ems": Math.max(1, ...text.split(" ").map(ems)),
  "--all-ems": Math.max(1, ems(text.replace(/ /g, "."))),
});
