/** The family of the room on this screen. Outside a room, as in a replay, there is none. */

import { createStore, useStore } from "../state";
import type { FamilyView, PersonView } from "./types.gen";

export const family = createStore<FamilyView | null>(null);

/** The room, and this screen's token for it. */
export const pass = { code: "", token: "" };

/** The arguments of a `fetch` for something of this room's. */
export const signed = (path: string, init?: RequestInit): [string, RequestInit] => [
  `api/rooms/${pass.code}/${path}`,
  { ...init, headers: { Authorization: `Bearer ${pass.token}` } },
];

export const isPublic = (entry: { waiting: boolean; removed: boolean }): boolean =>
  !entry.waiting && !entry.removed;

/** Those whom everyone sees, in the order that they came. */
export const useAltar = (): PersonView[] => useStore(family)?.people.filter(isPublic) ?? [];

/** Those who come to the games. */
export const usePeople = (): PersonView[] => useAltar().filter((person) => person.plays);

export const usePerson = (id: string | null | undefined): PersonView | undefined =>
  useAltar().find((person) => person.id === id);

/** They, or a memory of them, are yet to be approved. */
export const waitsForHost = (person: PersonView): boolean =>
  !person.removed && [person, ...person.memories].some((each) => each.waiting && !each.removed);

export interface Fetched {
  done: Promise<string>;
  address?: string;
}

/** By picture and size, for as long as this screen is in the room. */
export const pictures = new Map<string, Fetched>();
