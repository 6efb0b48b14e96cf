/** Every change is seen and heard: cards, lives and skulls fly between the marked seats. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { buzz, type Cue, cx, play, prefersStillness, Skull } from "../../ui";
import { useEvents } from "../contract";
import { CardBack, CardFace, Heart } from "./pieces";
import type { Props } from "./props";
import type { Event } from "./types.gen";
import { signed } from "./wording";

/** A seat, or the middle of the table. */
type Spot = number | null;

interface Route {
  from: Spot;
  to: Spot;
  look: string;
  cargo: ComponentChildren;
}

const STAGGER_MS = 250;

function routes(event: Event, { seats, tv }: Props): Route[] {
  switch (event.type) {
    case "drew":
      return [{ from: null, to: event.seat, look: "back", cargo: <CardBack deck={event.deck} /> }];
    case "played": {
      // The TV lays it in the middle. A phone has no middle to spare, so there it lands on its target.
      const to = tv ? null : (event.seats[0] ?? null);
      return [{ from: event.seat, to, look: "card", cargo: <CardFace card={event.card} /> }];
    }
    case "gained": {
      const cargo = <Heart>{signed(event.lives)}</Heart>;
      return [{ from: event.payer, to: event.seat, look: "gain", cargo }];
    }
    case "lost":
      return [
        { from: event.seat, to: event.seat, look: "loss", cargo: <Heart>{signed(-1)}</Heart> },
      ];
    case "lives_set": {
      const cargo = <Heart>{signed(event.change)}</Heart>;
      const gained = event.change > 0;
      return [
        { from: gained ? null : event.seat, to: event.seat, look: gained ? "gain" : "loss", cargo },
      ];
    }
    case "swapped":
      return event.seats.map((seat, n) => ({
        from: event.seats[1 - n] ?? null,
        to: seat,
        look: "skull",
        cargo: <Skull n={seats[seat]?.skull} />,
      }));
    default:
      return [];
  }
}

function cueOf(event: Event): Cue | undefined {
  if (event.type === "played") return event.lightning ? "thunder" : "card";
  if (event.type === "lives_set") return event.change > 0 ? "good" : "bad";
  const cues = { gained: "good", lost: "bad", swapped: "dice", called: "reveal" } as const;
  return cues[event.type as keyof typeof cues];
}

function centre(spot: Spot) {
  const selector = spot === null ? ".nh-middle, .nh-feed" : `[data-seat="${spot}"] .skull`;
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px, ${box.y + box.height / 2}px` : "50vw, 50vh";
}

export function Flights(props: Props) {
  const { log, seat, tv } = props;
  const [flying, setFlying] = useState<(Route & { id: number; style: Record<string, string> })[]>(
    [],
  );
  const launched = useRef(0);
  useEvents(log, (events) => {
    const concerning = events.filter((event) => tv || ("seat" in event && event.seat === seat));
    for (const cue of new Set(concerning.flatMap((event) => cueOf(event) ?? []))) play(cue);
    if (!tv && concerning.some(({ type }) => type === "caught" || type === "lost")) buzz(200);
    // A hidden page runs no animations, so they would pile up.
    if (prefersStillness() || document.hidden) return;
    const fresh = events
      .flatMap((event) => routes(event, props))
      .map((route, n) => ({
        ...route,
        id: ++launched.current,
        style: {
          "--from": centre(route.from),
          "--to": centre(route.to),
          animationDelay: `${route.look === "skull" ? 0 : Math.min(n, 6) * STAGGER_MS}ms`,
        },
      }));
    if (fresh.length) setFlying((before) => [...before, ...fresh]);
  });
  return (
    <div class="nh-flights" aria-hidden="true">
      {flying.map(({ id, look, style, cargo }) => (
        <span
          key={id}
          class={cx("nh-flight", `nh-flight-${look}`)}
          style={style}
          onAnimationEnd={() => setFlying((before) => before.filter((it) => it.id !== id))}
        >
          {cargo}
        </span>
      ))}
    </div>
  );
}
