/** What a guest has begun and not yet sent, kept across a reload. */

import { createContext } from "preact";
import { useCallback, useContext, useMemo } from "preact/hooks";
import { load, save } from "./storage";
import { createStore, useStore } from "./store";

const KEPT_MS = 12 * 60 * 60 * 1000;
const MOST_KEPT = 50;

/** Whose drafts these are, such as one seat's in one match. Without a scope, none is kept. */
export const DraftScope = createContext<string | null>(null);

type Draft = { id: string; value: unknown; at: number };

function kept(): Draft[] {
  const all = load<Draft[]>("drafts", []);
  return Array.isArray(all) ? all.filter((draft) => Date.now() - draft?.at < KEPT_MS) : [];
}

/** As `useState`, for a JSON value. Each key has a value of its own; with no key it is not kept. */
export function useDraft<T>(key: string | undefined, initial: T): [T, (value: T) => void] {
  const scope = useContext(DraftScope);
  const id = scope === null || key === undefined ? null : `${scope}/${key}`;
  const store = useMemo(() => {
    const draft = id === null ? undefined : kept().find((each) => each.id === id);
    return createStore(draft ? (draft.value as T) : initial);
  }, [id, key]);
  const set = useCallback(
    (value: T) => {
      store.set(value);
      if (id === null) return;
      const others = kept().filter((each) => each.id !== id);
      const own = value === initial ? [] : [{ id, value, at: Date.now() }];
      save("drafts", [...others, ...own].slice(-MOST_KEPT));
    },
    [store],
  );
  return [useStore(store), set];
}
