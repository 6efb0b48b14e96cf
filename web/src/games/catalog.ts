/** Every folder here with a cover is a game. Its screens load when they are first needed. */

import { useEffect } from "preact/hooks";
import { reload } from "../net/reload";
import { createStore, useStore } from "../state";
import type { Cover, GameModule } from "./contract";

const covers = import.meta.glob<Cover>("./*/cover.tsx", { eager: true, import: "default" });
const loaders = import.meta.glob<GameModule>("./*/index.ts", { import: "default" });

export const SHELF = Object.entries(covers)
  .map(([path, cover]) => ({ ...cover, id: path.split("/")[1] as string }))
  .sort((a, b) => a.order - b.order);

export const coverOf = (id: string) => SHELF.find((cover) => cover.id === id);

const loaded = createStore<Record<string, GameModule>>({});

export function useGame(id: string): GameModule | undefined {
  useEffect(() => {
    if (loaded.get()[id]) return;
    // A script that will not load was lost to the Wi-Fi or to an upgrade. A fresh page mends both.
    loaders[`./${id}/index.ts`]?.().then(
      (game) => loaded.set({ ...loaded.get(), [id]: game }),
      reload,
    );
  }, [id]);
  return useStore(loaded)[id];
}
