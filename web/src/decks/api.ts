/** The server reads, keeps and prints decks. Nothing here knows what makes a good card. */

import { textOf } from "../i18n";
import { call, isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { explain, wording } from "../net/refusals";
import { myToken } from "../net/token";
import { saveFile } from "../ui";
import { TEXT } from "./text";
import type { Listed, OwnCard, Problem, Reading, SavedDeck } from "./types.gen";

export type Kind = SavedDeck["kind"];

/** One byte past the server's limit is enough for it to refuse, so a video is not uploaded. */
const MOST_BYTES = 2 * 1024 * 1024 + 1;

const signed = (init?: RequestInit) => ({
  ...init,
  headers: { Authorization: `Bearer ${myToken()}` },
});

export async function myDecks(kind: Kind | null): Promise<Listed[] | Refusal> {
  const shelf = await call<{ decks: Listed[] }>("api/decks", signed());
  return isRefusal(shelf) ? shelf : shelf.decks.filter((deck) => deck.kind === kind);
}

export const openDeck = (id: string) => call<SavedDeck>(`api/decks/${id}`, signed());

export const saveDeck = ({ id, name, kind, cards }: SavedDeck) =>
  call<Listed>(
    `api/decks/${id}`,
    signed({ method: "PUT", body: JSON.stringify({ name, kind, cards }) }),
  );

export const deleteDeck = (id: string) =>
  call<Listed>(`api/decks/${id}`, signed({ method: "DELETE" }));

export const read = (content: string | Blob, kind: Kind) =>
  call<Reading>(`api/read-deck?kind=${kind}`, {
    method: "POST",
    body: content.slice(0, MOST_BYTES),
  });

/** A typed card goes the same way as a file's, as a table of one row. */
export function readCard(kind: Kind, name: string, hint: string, traits: string, young: boolean) {
  const cells = kind === "words" ? [name] : [name, hint, traits, young ? "yes" : "no"];
  const row = cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");
  return read(`${kind === "words" ? "word" : "name,hint,traits,young"}\n${row}`, kind);
}

export const traitsText = ({ traits = [] }: OwnCard): string =>
  traits.join(", ") + (traits.length === 1 && traits[0]?.includes(" ") ? "," : "");

/** Hands the file to the browser, or gives the refusal. */
export async function download(path: string, name: string): Promise<Refusal | null> {
  try {
    const response = await fetch(path, signed());
    if (!response.ok) return await response.json();
    saveFile(await response.blob(), name);
    return null;
  } catch {
    return { type: "error", id: null, code: "unreachable", details: {} };
  }
}

export function why({ code, details }: Problem | Refusal): string {
  const refusal: Refusal = { type: "error", id: null, code, details };
  return wording(textOf(TEXT).problems, refusal) ?? explain(refusal);
}
