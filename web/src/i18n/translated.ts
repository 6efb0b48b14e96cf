/**
 * Keeps the page current while the browser translates it.
 *
 * A translator takes our text nodes out and puts in its own, and Preact would go on writing to the
 * ones that are gone. So ours go back in, empty, beside the translation. When Preact next changes
 * anything in that element, they get their words back and the translation goes, to be made afresh.
 */

import { options } from "preact";

interface Translation {
  originals: Map<Text, string>;
  standIns: Set<ChildNode>;
}

const translations = new WeakMap<Node, Translation>();

/** Takes in the changes that were not made by Preact. */
function adopt(changes: MutationRecord[]): void {
  const removed = new Set(changes.flatMap((change) => [...change.removedNodes]));
  // Backwards, so that each node's neighbours are back in place before it is.
  for (const { target, removedNodes, nextSibling, previousSibling } of [...changes].reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || isStandIn(node, target)) continue;
      const translation = translations.get(target) ?? { originals: new Map(), standIns: new Set() };
      translations.set(target, translation);
      if (node.data) translation.originals.set(node, node.data);
      node.data = "";
      const following = previousSibling?.parentNode === target && previousSibling.nextSibling;
      target.insertBefore(
        node,
        nextSibling?.parentNode === target ? nextSibling : following || null,
      );
    }
  }
  for (const { target, addedNodes } of changes) {
    const translation = translations.get(target);
    for (const node of addedNodes) {
      const isOurs = removed.has(node) || translation?.originals.has(node as Text);
      if (!isOurs) translation?.standIns.add(node as ChildNode);
    }
  }
  // "Show original" takes the translation out, and may put our own emptied nodes in its place.
  for (const target of new Set(changes.map((change) => change.target))) {
    const standIns = [...(translations.get(target)?.standIns ?? [])];
    if (!standIns.some((node) => node.parentNode === target)) restore(target);
  }
}

const isStandIn = (node: Text, parent: Node) => translations.get(parent)?.standIns.has(node);

/** Gives an element its own words back, but for those that have just been `rewritten`. */
function restore(parent: Node, rewritten?: Set<Node>): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.standIns) node.remove();
  for (const [node, words] of translation.originals) {
    if (!rewritten?.has(node)) node.data = words;
    // A translator looks for nodes that are new.
    node.parentNode?.insertBefore(node, node.nextSibling);
  }
}

/** Takes in the changes of one rendering. */
function refresh(changes: MutationRecord[]): void {
  const targets = new Set(changes.map((change) => change.target));
  for (const target of targets) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (parent) restore(parent, targets);
  }
}

/** Call it after the first rendering. */
export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((changes) => quietly(adopt, changes));
  observer.observe(root, { subtree: true, childList: true, characterData: true });

  function quietly(act: typeof adopt, changes: MutationRecord[]) {
    act(changes);
    observer.takeRecords();
  }

  // Preact draws only from here, which is how its changes are told from a translator's.
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      quietly(adopt, observer.takeRecords());
      try {
        draw();
      } finally {
        quietly(refresh, observer.takeRecords());
      }
    });
}
