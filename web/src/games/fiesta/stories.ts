/** What is said of an opened skull, wherever it is shown. */

import { textOf } from "../../i18n";
import type { Sitter } from "../contract";
import { TEXT } from "./text";
import type { Story, Tooth } from "./types.gen";

export const isAppeased = (story: Story) => story.fate?.outcome === "appeased";

/** A relative comes home whether or not the table found them. */
export const hasCome = (story: Story) =>
  story.character.person ? story.fate !== null : isAppeased(story);

export function headline(story: Story): string {
  const t = textOf(TEXT);
  const tone = story.character.person ? t.family : t.usual;
  return isAppeased(story) ? tone.found : tone.missed;
}

/** Which card lay on the skull, and where its own went. Nobody is blamed for missing a relative. */
export function account(story: Story, seats: Sitter[]): string {
  const t = textOf(TEXT);
  const { character, card, fate } = story;
  if (!fate) return "";
  const outcome = fate.skipped ? "skipped" : fate.outcome;
  const went = t.fates[outcome](seats[fate.seat]?.name ?? "", fate.word ?? "");
  if (isAppeased(story)) return went;
  if (character.person) return t.wandered(card?.name);
  return `${card ? t.guessed(card.name) : t.noGuess} ${went}`;
}

/** How a word came to be there, if it was not simply written. */
export function remark(tooth: Tooth): { icon: "clock" | "warning"; text: string } | null {
  const { remarks } = textOf(TEXT);
  if (tooth.skipped) return { icon: "clock", text: remarks.skipped };
  if (tooth.hurried) return { icon: "clock", text: remarks.hurried };
  return tooth.doubt ? { icon: "warning", text: remarks.insisted } : null;
}

/** Nobody, for a word that the clock or the host passed on. */
export const writerOf = (tooth: Tooth, seats: Sitter[]): Sitter | undefined =>
  tooth.skipped ? undefined : seats[tooth.seat];
