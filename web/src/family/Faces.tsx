import { Frame } from "./Frame";
import { useAltar } from "./state";

const MOST = 5;

/** The latest few to come to the altar. */
export function Faces() {
  return (
    <>
      {useAltar()
        .slice(-MOST)
        .map((person) => (
          <Frame key={person.id} person={person} detail="small" class="pop" />
        ))}
    </>
  );
}
