import { useEffect, useRef } from "preact/hooks";
import { createStore, useStore } from "../state";
import { play } from "../ui";
import { family } from "./state";
import { type Leaf, leaves, milliseconds } from "./telling";
import type { PersonView } from "./types.gen";

/** A long story is told over several turns, so that everyone gets theirs. */
const PAGES_A_TURN = 6;

interface Place {
  person?: string;
  /** -1 is the page that introduces them. */
  page: number;
  welcome?: boolean;
  /** How many of their pages this turn has shown. */
  told: number;
}

// Outside the component, so that after each game the telling goes on from where it was.
const place = createStore<Place>({ page: -1, told: 0 });
const bookmarks = new Map<string, number>();
const met = new Set<string>();

/** Whose story the TV is telling, and the page that it is on. Newcomers are welcomed first. */
export function useTelling(people: PersonView[]): { person: PersonView; leaf: Leaf } | null {
  const chains = useStore(family)?.chains ?? [];
  const at = useStore(place);
  const person = people.find(({ id }) => id === at.person) ?? people[0];
  const rest = person ? leaves(person, chains) : [];
  const leaf: Leaf = rest[at.page] ?? { kind: at.welcome ? "welcome" : "portrait" };

  // Many at once were here before this screen was.
  if (!met.size && people.length > 1) for (const { id } of people) met.add(id);
  const newcomer = people.find(({ id }) => !met.has(id))?.id;

  function turn() {
    if (!person) return;
    const page = at.page < 0 ? (bookmarks.get(person.id) ?? 0) : at.page + 1;
    if (page < rest.length && at.told < PAGES_A_TURN && !newcomer) {
      return place.set({ person: person.id, page, told: at.told + 1 });
    }
    bookmarks.set(person.id, page < rest.length ? page : 0);
    const next = newcomer ?? people[(people.indexOf(person) + 1) % people.length]?.id;
    place.set({ person: next, page: -1, told: 0, welcome: !!newcomer });
    if (!newcomer) return;
    met.add(newcomer);
    play("reveal");
  }

  const latest = useRef(turn);
  latest.current = turn;
  const wait = newcomer && !at.welcome ? 0 : milliseconds(leaf);
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), wait);
    return () => clearTimeout(timer);
  }, [at, wait]);

  return person ? { person, leaf } : null;
}
