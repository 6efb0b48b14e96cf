/** A value that lives outside the components that show it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { load, save } from "./storage";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the way to unsubscribe. */
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store that outlasts a reload. */
export function remembered<T>(
  key: string,
  fallback: T,
  valid = (value: unknown) => typeof value === typeof fallback,
): Store<T> {
  const saved = load(key, fallback);
  const store = createStore(valid(saved) ? saved : fallback);
  store.subscribe(() => save(key, store.get()));
  return store;
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState(store.get);
  useLayoutEffect(() => {
    const update = () => show(store.get);
    update();
    return store.subscribe(update);
  }, [store]);
  return store.get();
}
