import { Portrait, usePerson } from "../../family";
import { useText } from "../../i18n";
import { TEXT } from "./text";
import type { Card } from "./types.gen";

/** Who on the family's altar loved this word, if it came from there. */
export function Loved({ card }: { card: Card }) {
  const t = useText(TEXT);
  const person = usePerson(card.loved_by);
  if (!person) return null;
  return (
    <p class="nh-loved small user-text">
      <Portrait id={person.id} />
      {t.lovedBy(person.name)}
    </p>
  );
}
