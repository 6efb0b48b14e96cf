import { useEffect, useState } from "preact/hooks";
import { list, useText } from "../../i18n";
import { PetalShower, Skull } from "../../ui";
import { useEvents } from "../contract";
import { cardName } from "./faces";
import { Heart } from "./pieces";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";
import type { Caught, Gained, Lost } from "./types.gen";
import { signed } from "./wording";

/** A timer and not the animation's end, so that it is shown with reduced motion too. */
const SHOWN_MS = 3200;

/** A slip takes over the middle of the TV for a moment: who said what, and whom it pays. */
export function Gotcha(props: Props) {
  const t = useText(TEXT);
  const { log, seats } = props;
  const [slip, setSlip] = useState<{ caught: Caught[]; paid: (Gained | Lost)[]; at: number }>();
  useEvents(log, (events) => {
    const caught = events.filter((event) => event.type === "caught");
    const paid = events.filter((event) => event.type === "gained" || event.type === "lost");
    if (caught.length) setSlip({ caught, paid, at: Date.now() });
  });
  useEffect(() => {
    const timer = slip && setTimeout(() => setSlip(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [slip]);
  if (!slip) return null;
  const speaker = slip.caught[0]?.seat ?? -1;
  const words = list(slip.caught.map(({ word }) => cardName(word)));
  return (
    <div key={slip.at} aria-hidden="true">
      <PetalShower count={14} />
      <div class="nh-gotcha display">
        <span class="nh-rays" />
        <span class="nh-culprit user-text">
          <Skull n={seats[speaker]?.skull} />
          {t.gotcha(nameOf(props, speaker))}
        </span>
        <strong class="user-text" style={{ "--letters": words.length }} translate={false}>
          {words}
        </strong>
        <span class="nh-paid">
          {slip.paid.map((change, n) => (
            <span key={n} class="pop" style={{ "--nth": n }}>
              <Skull n={seats[change.seat]?.skull} />
              <Heart>{signed(change.type === "lost" ? -1 : change.lives)}</Heart>
            </span>
          ))}
        </span>
      </div>
    </div>
  );
}
