/** The family's own dead, for the games. All of it is safe where there is no family. */

export { Portrait } from "./Frame";
export { usePeople, usePerson } from "./state";
export type { PersonView } from "./types.gen";
