/** A whole village, with each set in its corner. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SUITS } from "./art";
import { MonsterPicture } from "./Pieces";
import { paintVillage } from "./scenery";
import type { Theme, Village } from "./types.gen";
import { useWords } from "./wording";

/** Drawn numbers are short, so that they are easy to note down. */
const MAPS = 9999;

export const mapAfter = (last: number | null) =>
  1 + (((last ?? 0) + Math.floor(Math.random() * (MAPS - 1))) % MAPS);

interface MapProps {
  village: Village;
  theme: Theme;
  children?: ComponentChildren;
}

export function VillageMap({ village, theme, children }: MapProps) {
  const t = useWords().options;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paintVillage(canvas.current, village, theme);
  }, [village.seed, theme]);
  return (
    <div class="df-map own-colours">
      <canvas ref={canvas} width={900} height={900} role="img" aria-label={t.map(village.seed)} />
      {SUITS.map((suit) => (
        <MonsterPicture key={suit} theme={theme} suit={suit} />
      ))}
      {children}
    </div>
  );
}
