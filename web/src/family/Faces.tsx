import { Frame } from "./Frame";
import { useAltar } from "./state";

const MOST = 5;

/** The latest few to come to the altar, those with a picture first. */
export function Faces() {
  const people = useAltar().reverse();
  people.sort((a, b) => Number(!a.picture) - Number(!b.picture));
  return (
    <>
      {people.slice(0, MOST).map((person) => (
        <Frame key={person.id} person={person} detail="small" class="pop" />
      ))}
    </>
  );
}
