/** The altar itself: an arch of marigolds, tiers of portraits and candles, and the offerings. */

import { useId, useMemo } from "preact/hooks";
import decor from "../../../src/ofrenda/art/decor.json";
import { Candle, cx, Marigold, Pressable, Skull } from "../ui";
import { Layers, times } from "../ui/art/Layers";
import { Drawing, Frame } from "./Frame";
import { fitting, PHONE_WIDTH, phoneTiers, type Tier, TV_WIDTH, tvTiers } from "./tiers";
import type { PersonView } from "./types.gen";
import "./ofrenda.css";

const units = (count: number) => `calc(var(--unit) * ${count})`;

const behind = (above: Tier | undefined) => ({ "--behind": units(above?.width ?? 0) });

interface OfrendaProps {
  people: PersonView[];
  tv?: boolean;
  /** The id of the one whose story is being told. */
  lit?: string;
  onOpen?: (person: PersonView) => void;
}

export function Ofrenda({ people, tv, ...shelf }: OfrendaProps) {
  const flower = useId();
  const drawing = useMemo(() => <Layers layers={decor.marigold.layers} />, []);
  const tiers = (tv ? tvTiers : phoneTiers)(people.length);
  const left = [...people];
  return (
    <div class={cx("ofrenda own-colours", tv ? "ofrenda-tv" : "ofrenda-phone")}>
      <svg class="ofrenda-defs" aria-hidden="true">
        <defs>
          <g id={flower}>{drawing}</g>
        </defs>
      </svg>
      <Arch
        flower={flower}
        {...(tv
          ? {
              width: TV_WIDTH,
              height: 33,
              size: 2.7,
              round: tiers.length > 1 || people.length > 2 ? 0.6 : 0.9,
            }
          : PHONE_ARCH)}
      />
      {tiers.map((tier, row) => (
        <Shelf
          key={row}
          tier={tier}
          above={tiers[row - 1]}
          people={left.splice(0, tier.count)}
          {...shelf}
        />
      ))}
      <div class="tier offerings" style={behind(tiers[tiers.length - 1])}>
        <div class="tier-top">
          <Candle class="wide-only" />
          <Drawing name="copal" />
          <span class="wide-only">
            <Drawing name="water" />
          </span>
          <Drawing name="oranges" />
          <Skull n={2} class="wide-only" />
          <Candle />
          <Drawing name="bread" />
          <Candle />
          <Skull n={1} />
          <span class="wide-only">
            <Drawing name="oranges" />
          </span>
          <Drawing name="cup" />
          <Candle class="wide-only" />
        </div>
        <div class="tier-cloth" />
      </div>
      <Border flower={flower} count={tv ? 27 : 13} />
    </div>
  );
}

const PHONE_ARCH = { width: PHONE_WIDTH, height: 19, size: 2.1, round: 1 };

interface ShelfProps extends Omit<OfrendaProps, "tv"> {
  tier: Tier;
  above: Tier | undefined;
}

function Shelf({ tier, above, people, lit, onOpen }: ShelfProps) {
  const look = {
    ...behind(above),
    width: units(tier.width),
    "--frame": units(tier.frame),
    "--letters": units(tier.letters),
    "--drop": tier.cloth ? units(tier.cloth) : "auto",
    "--loves": tier.loves,
  };
  const lettersAcross = (tier.width - 3) / tier.count / (tier.letters * 0.58);
  const spare = (tier.width - tier.count * tier.frame * 1.16) / 2;
  const height = Math.min(Math.max(spare * 1.7, 3.2), tier.frame * 0.8);
  const candle =
    spare > 8 ? (
      <span class="tier-wing" style={{ "--tall": units(height) }}>
        <Marigold />
        <Candle />
        <Marigold />
        <Candle />
        <Marigold />
      </span>
    ) : (
      <Candle size={units(height)} />
    );
  return (
    <div class="tier" style={look}>
      <div class="tier-top">
        {candle}
        {people.map((person) => {
          const frame = <Frame person={person} detail={tier.frame > 7 ? "large" : "small"} />;
          return (
            <div key={person.id} class={cx("tier-place rise", person.id === lit && "tier-lit")}>
              {onOpen ? (
                <Pressable aria-label={person.name} onClick={() => onOpen(person)}>
                  {frame}
                </Pressable>
              ) : (
                frame
              )}
            </div>
          );
        })}
        {candle}
      </div>
      <div class={cx("tier-cloth", !tier.loves && "tier-crowded")} translate={false}>
        {people.map((person) => (
          <div key={person.id} class="tier-place">
            <span
              class={cx("tier-name display", person.name.length > lettersAcross && "tier-long")}
              dir="auto"
            >
              {person.name}
            </span>
            {tier.loves > 0 && person.traits.length > 0 && (
              <span class="tier-loves" dir="auto">
                {fitting(person.traits, lettersAcross * (tier.cloth ? 1.5 : 1.2) * tier.loves).join(
                  " · ",
                )}
              </span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

interface ArchProps {
  /** The id of a marigold's drawing. */
  flower: string;
  width: number;
  height: number;
  size: number;
  /** 1 is an ellipse. Less is squarer, to leave room for a wide top tier. */
  round: number;
}

const bloom = (flower: string, index: number, x: number, y: number, size: number) => (
  <use
    key={index}
    href={`#${flower}`}
    transform={`translate(${x} ${y}) rotate(${47 * index}) scale(${size / 100})`}
  />
);

/** Two posts and half an ellipse, with a flower at every step along them. */
function Arch({ flower, width, height, size, round }: ArchProps) {
  const flowers = useMemo(() => {
    const [across, rise] = [(width - size) / 2 - 0.4, Math.min(width * 0.45, height * 0.5)];
    const spots: [number, number][] = [[0, size / 2]];
    const add = (x: number, y: number) => {
      const [lastX, lastY] = spots[spots.length - 1] as [number, number];
      if (Math.hypot(x - lastX, y - lastY) > size * 0.7) spots.push([x, y]);
    };
    for (let turn = 0; turn < Math.PI / 2; turn += 0.001) {
      add(across * Math.sin(turn) ** round, size / 2 + rise * (1 - Math.cos(turn) ** round));
    }
    for (let y = size / 2 + rise; y < height - size / 2; y += 0.1) add(across, y);
    return spots
      .reverse()
      .flatMap(([x, y], step) =>
        [x, -x].map((side, n) => bloom(flower, 2 * step + n, side, y, size * (step % 2 ? 0.9 : 1))),
      );
  }, [flower, width, height, size, round]);
  return (
    <svg class="ofrenda-arch" viewBox={`${-width / 2} 0 ${width} ${height}`} aria-hidden="true">
      {flowers}
    </svg>
  );
}

function Border({ flower, count }: { flower: string; count: number }) {
  return (
    <svg class="ofrenda-border" viewBox={`-0.7 -0.7 ${count + 0.4} 1.4`} aria-hidden="true">
      {times(count).map((step) => bloom(flower, step, step, 0, step % 2 ? 1.15 : 1.35))}
    </svg>
  );
}
