import { useText } from "../../i18n";
import { Pressable, Skull } from "../../ui";
import { Heart } from "./pieces";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";

interface Choice {
  shown: number[];
  /** Why a seat that is shown cannot be picked. */
  whyNot?: (seat: number) => string | false;
  chosen?: number | null;
  onPick: (seat: number) => void;
}

/** Pick a player. Those who can be picked are lit. */
export function SeatButtons(props: Props & Choice) {
  const t = useText(TEXT);
  const { view, seats, seat, shown, chosen, whyNot, onPick } = props;
  return (
    <div class="nh-targets">
      {view.order
        .filter((other) => shown.includes(other))
        .map((other) => (
          <Pressable
            key={other}
            class="nh-target nh-target-seat"
            aria-pressed={other === chosen || undefined}
            unavailable={whyNot?.(other)}
            onClick={() => onPick(other)}
          >
            <Skull n={seats[other]?.skull} />
            <bdi>{other === seat ? t.me : nameOf(props, other)}</bdi>
            <Heart>{view.lives[other]}</Heart>
          </Pressable>
        ))}
    </div>
  );
}
