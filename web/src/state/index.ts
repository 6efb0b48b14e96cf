/** Values that outlive a component, or the page. */

export { load, save } from "./storage";
export { createStore, remembered, type Store, useStore } from "./store";
