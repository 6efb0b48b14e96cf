import { render } from "preact";
import { expect, test, vi } from "vitest";
import { type Here, RoomContext } from "../net/context";
import { Meaning } from ".";

const DICTIONARY: Record<string, string[]> = { "perro en": ["dog", "hound"], "dog es": ["perro"] };

const request = async ({ word, into }: { word: string; into: string }) => ({
  type: "ok",
  answer: { glosses: DICTIONARY[`${word} ${into}`] ?? [] },
});

function show(word: string, playing: object) {
  const here = { role: "guest", room: { playing }, session: { request } } as unknown as Here;
  const meaning = <Meaning word={word} />;
  render(<RoomContext.Provider value={here}>{meaning}</RoomContext.Provider>, document.body);
}

test("each new word is asked about anew, and glossed in whichever language it is not", async () => {
  for (const [word, line] of [
    ["perro", "perro: dog, hound"],
    ["dog", "dog: perro"],
    ["asdfgh", "Our dictionary lacks “asdfgh”."],
  ] as const) {
    show(word, { bilingual: true });
    document.querySelector("button")?.click();
    await vi.waitFor(() => expect(document.body.textContent).toBe(line));
  }
});

test("a game in one language offers no meanings, unless it is for learners", () => {
  show("perro", {});
  expect(document.querySelector("button")).toBeNull();
  show("perro", { learners: true });
  expect(document.querySelector("button")).not.toBeNull();
});
