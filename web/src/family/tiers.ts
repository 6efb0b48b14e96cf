/** How many stand on each tier of the altar, and how large. Lengths are in the altar's units. */

export interface Tier {
  count: number;
  width: number;
  /** A portrait's width. */
  frame: number;
  /** The size of a name's letters. */
  letters: number;
  /** How many lines say what each one loved. */
  loves: number;
  /** The height of the cloth that hangs under them. Without one, it fits its words. */
  cloth?: number;
}

export const MOST_ON_TV = 60;
export const TV_WIDTH = 50;
export const PHONE_WIDTH = 24;

/** What is left of a TV once the arch and the offerings have theirs. */
const TV_HEIGHT = 25;
const LARGEST = 13;
const SHAPE = 1.25;
const CANDLES = 3;

const clamp = (least: number, value: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Whichever number of tiers shows the portraits largest, since a TV cannot scroll. */
export function tvTiers(people: number): Tier[] {
  const ways = [1, 2, 3, 4, 5].slice(0, people).map((rows) => stepped(people, rows));
  const size = (tiers: Tier[]) => tiers[0]?.frame ?? 0;
  return ways.reduce((best, way) => (size(way) > size(best) ? way : best), []);
}

function stepped(people: number, rows: number): Tier[] {
  const [top, bottom] = rows > 1 ? [people > 20 ? 32 : 28, 45] : [people > 1 ? 42 : 34, 0];
  const widths = [...Array(rows).keys()].map(
    (row) => top + (rows > 1 ? ((bottom - top) * row) / (rows - 1) : 0),
  );
  const counts = widths.map(() => 1);
  const place = (row: number, more = 0) =>
    ((widths[row] as number) - CANDLES) / ((counts[row] as number) + more);
  for (let placed = rows; placed < people; placed++) {
    const roomiest = counts.reduce(
      (best, _, row) => (place(row, 1) > place(best, 1) ? row : best),
      0,
    );
    counts[roomiest] = (counts[roomiest] as number) + 1;
  }
  const narrowest = Math.min(...counts.map((_, row) => place(row)));
  const letters = clamp(0.62, Math.min(narrowest * 0.18, 0.6 + 1.5 / rows), 1.8);
  const loves = narrowest < 4.5 || rows > 3 ? 0 : rows > 1 ? 1 : 2;
  const cloth = letters * (loves ? 1.55 + loves * 0.87 : 2.3) + 0.35;
  const frame = Math.min(narrowest * 0.86, (TV_HEIGHT / rows - cloth - 0.4) / SHAPE, LARGEST);
  return widths.map((width, row) => {
    return { count: counts[row] as number, width, frame, letters, loves, cloth };
  });
}

/** Three abreast, under a narrower top. A phone can scroll. */
export function phoneTiers(people: number): Tier[] {
  const tiers: Tier[] = [];
  for (let left = people; left > 0; ) {
    const count = left > 3 ? 3 : Math.min(left, 2);
    const [width, frame] = count === 3 ? [24, 6.3] : count === 2 ? [20, 7] : [15, 9];
    tiers.unshift({ count, width, frame, letters: 1.1, loves: 2 });
    left -= count;
  }
  return tiers;
}

/** As many of the first as fit in so many letters. One always does. */
export function fitting(loves: string[], letters: number): string[] {
  return loves.filter((_, n) => !n || loves.slice(0, n + 1).join(" · ").length <= letters);
}
