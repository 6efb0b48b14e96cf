import { render } from "preact";
import { expect, test } from "vitest";
import { createStore, useStore } from "../state";
import { surviveTranslation } from "./translated";

const SCREENS = [
  ["round ", "one", null, "ana", "waits"],
  ["round ", "two", null, "ana", "waits"],
  ["round ", "two", "now ", "ana", "waits"],
  [null, "two", "now ", "beto", ""],
  ["round ", null, null, null, "over"],
  ["round ", "one", null, "ana", "waits"],
];

function font(words: string) {
  return Object.assign(document.createElement("font"), { textContent: words });
}

/** How translators put their words in the place of an element's text nodes. */
const SWAPS: Record<string, (texts: Text[]) => void> = {
  "a font for each": (texts) => {
    for (const text of texts) text.replaceWith(font(text.data.toUpperCase()));
  },
  "a text node for each": (texts) => {
    for (const text of texts) text.replaceWith(text.data.toUpperCase());
  },
  "all in before any goes out": (texts) => {
    for (const text of texts) text.before(font(text.data.toUpperCase()));
    for (const text of texts) text.remove();
  },
};

const textsIn = (node: Node): Text[] =>
  node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);

test.each(Object.entries(SWAPS))("text stays current and in order with %s", async (_, swap) => {
  const shown = createStore(SCREENS[0] as (string | null)[]);
  function Screen() {
    const [label, round, extra, name, rest] = useStore(shown);
    return (
      <p>
        {label}
        {round}
        {extra}
        {name && <b>{name}</b>}
        {rest}
      </p>
    );
  }
  const root = document.body.appendChild(document.createElement("div"));
  render(<Screen />, root);
  surviveTranslation(root);
  const settle = () => new Promise((done) => setTimeout(done));
  for (const screen of SCREENS) {
    shown.set(screen);
    await settle();
    swap(textsIn(root).filter(({ data }) => data !== data.toUpperCase()));
    await settle();
    expect(root.textContent).toBe(screen.join("").toUpperCase());
  }
});
