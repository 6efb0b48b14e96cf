/** The server reads, keeps and prints decks. Nothing here knows what makes a good card. */

import { textOf } from "../i18n";
import { call } from "../net/http";
import type { Refusal } from "../net/link";
import { explain, wording } from "../net/refusals";
import { myToken } from "../net/token";
import { saveFile } from "../ui";
import { TEXT } from "./text";
import type {
  Choices,
  Listed,
  OwnCard,
  Plan,
  Problem,
  Reading,
  SavedDeck,
  Shelf,
} from "./types.gen";

export type Kind = SavedDeck["kind"];
export type Column = NonNullable<Choices["columns"]>[number];

/** One byte past the server's limit is enough for it to refuse, so a video is not uploaded. */
const MOST_BYTES = 2 * 1024 * 1024 + 1;

const signed = (init?: RequestInit) => ({
  ...init,
  headers: { Authorization: `Bearer ${myToken()}` },
});

/** In a room whose family this browser keeps, its decks include the family's. */
export const myDecks = (room: string) => call<Shelf>(`api/decks?room=${room}`, signed());

const deckPath = (id: string, room: string, part = "") => `api/decks/${id}${part}?room=${room}`;

export const openDeck = (id: string, room: string) => call<SavedDeck>(deckPath(id, room), signed());

export const saveDeck = ({ id, name, kind, cards }: SavedDeck, room: string, family?: boolean) =>
  call<Listed>(
    deckPath(id, room),
    signed({ method: "PUT", body: JSON.stringify({ name, kind, cards, family }) }),
  );

export const deleteDeck = (id: string, room: string) =>
  call<Listed>(deckPath(id, room), signed({ method: "DELETE" }));

export const exportDeck = (id: string, room: string, name: string) =>
  download(deckPath(id, room, "/csv"), `${name}.csv`);

export const planOf = (order: string) => call<Plan>(`api/kits/${order}`, signed());

export function read(content: string | Blob, kind: Kind, chosen: Partial<Choices> = {}) {
  const query = new URLSearchParams({ kind });
  for (const [name, value] of Object.entries(chosen)) {
    if (value !== null) query.set(name, String(value));
  }
  return call<Reading>(`api/read-deck?${query}`, {
    method: "POST",
    body: content.slice(0, MOST_BYTES),
  });
}

/** A typed card goes the same way as a file's, as a table of one row. */
export function readCard(kind: Kind, name: string, hint: string, traits: string, young: boolean) {
  const cells = kind === "words" ? [name] : [name, hint, traits, young ? "yes" : "no"];
  const row = cells.map((cell) => `"${cell.replace(/"/g, '""')}"`).join(",");
  return read(`${kind === "words" ? "word" : "name,hint,traits,young"}\n${row}`, kind);
}

export const traitsText = ({ traits = [] }: OwnCard): string =>
  traits.join(", ") + (traits.length === 1 && traits[0]?.includes(" ") ? "," : "");

/** Hands the file to the browser, or gives the refusal. */
export async function download(
  path: string,
  name: string,
  signal?: AbortSignal,
): Promise<Refusal | null> {
  try {
    const response = await fetch(path, signed({ signal }));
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
