/** What was saved, laid before the family's own dead. They never appear on the board. */

import { Portrait, usePeople } from "../../../family";
import { Candle, cx } from "../../../ui";
import { times } from "../../../ui/art/Layers";
import { Loot } from "../Pieces";
import type { Theme } from "../types.gen";
import { useWords } from "../wording";

const MOST_SHOWN = 10;
const MOST_NAMED = 3;

export function Offered({ theme, saved }: { theme: Theme; saved: number }) {
  const t = useWords();
  const people = usePeople();
  if (!people.length) return null;
  const named = people.slice(0, people.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const names = named.map(({ name }) => name);
  if (named.length < people.length) names.push(t.others(people.length - named.length));
  return (
    <figure class={cx("df-offered", people.length > MOST_NAMED && "df-many")}>
      <div class="df-portraits">
        {people.slice(0, MOST_SHOWN).map(({ id }) => (
          <Portrait key={id} id={id} />
        ))}
      </div>
      <div class="df-cloth own-colours">
        <Candle />
        <div>
          {times(saved).map((nth) => (
            <span key={nth} class="pop" style={{ animationDelay: `${600 + 90 * nth}ms` }}>
              <Loot theme={theme} />
            </span>
          ))}
        </div>
        <Candle />
      </div>
      <figcaption class="user-text">{saved ? t.laidBefore(names) : t.candlesFor(names)}</figcaption>
    </figure>
  );
}
