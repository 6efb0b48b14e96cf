/** Whose screen a shared phone may show. The curtain falls by itself, and only a tap lifts it. */

export interface Person {
  id: number;
  /** The match in which they have a seat, while it is under way. */
  match: string | null;
  /** The waits that are for them. */
  calls: string[];
}

/** Who lifted the curtain, and when. */
export interface Lifted {
  id: number;
  match: string | null;
  /** Others' waits that were open when they chose to look anyway. */
  despite: string[];
}

const allCalls = (people: Person[]) =>
  people.flatMap(({ id, calls }) => calls.map((call) => `${id}/${call}`));

export const lift = (person: Person, people: Person[]): Lifted => ({
  id: person.id,
  match: person.match,
  despite: person.calls.length ? [] : allCalls(people),
});

/** Null once the game has changed, or the holder is done and someone else is needed. */
export function holderOf<P extends Person>(people: P[], lifted: Lifted | null): P | null {
  const holder = people.find(({ id }) => id === lifted?.id);
  if (!lifted || !holder || holder.match !== lifted.match) return null;
  const othersNeeded = allCalls(people).some((call) => !lifted.despite.includes(call));
  return holder.calls.length || !othersNeeded ? holder : null;
}
