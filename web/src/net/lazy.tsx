import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { createStore, useStore } from "../state";
import { reload } from "./reload";

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = createStore<{ Component?: ComponentType<Props> }>({});
  return function Lazy(props: Props) {
    const { Component } = useStore(loaded);
    useEffect(() => {
      if (!loaded.get().Component) load().then((Component) => loaded.set({ Component }), reload);
    }, []);
    return Component ? <Component {...props} /> : null;
  };
}
