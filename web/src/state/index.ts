/** Values that outlive a component, or the page. */

export { DraftScope, useDraft } from "./drafts";
export { load, save } from "./storage";
export { createStore, remembered, type Store, useStore } from "./store";
