import { expect, test } from "vitest";
import { pages } from "./telling";
import { MOST_ON_TV, phoneTiers, TV_WIDTH, tvTiers } from "./tiers";

test("a story is cut at its sentences, and loses no word", () => {
  const story = "She baked for the whole street, and never once wrote a recipe down. ".repeat(20);
  const cut = pages(story);
  expect(cut.join(" ")).toBe(story.trim());
  expect(cut.every((page) => page.length <= 210 && page.endsWith("."))).toBe(true);
});

test("a story with no sentence or space to cut at still ends, with no emoji torn", () => {
  for (const story of ["palabra ".repeat(300), "🌼".repeat(900), "花".repeat(5000)]) {
    const cut = pages(story);
    expect(cut.join("").replace(/[… ]/g, "")).toBe(story.replace(/ /g, ""));
    expect(cut.every((page) => [...page].length <= 211 && encodeURIComponent(page))).toBe(true);
  }
  expect(pages("花".repeat(300))).toHaveLength(3);
  expect(pages(" \n")).toEqual([]);
});

test("everyone has a place on the altar, and on a TV it all fits", () => {
  for (let people = 0; people <= MOST_ON_TV; people++) {
    for (const tiers of [tvTiers(people), phoneTiers(people)]) {
      expect(tiers.reduce((sum, tier) => sum + tier.count, 0)).toBe(people);
      expect(tiers.every((tier) => tier.count * tier.frame < tier.width)).toBe(true);
    }
    const tiers = tvTiers(people);
    const height = tiers.reduce((sum, tier) => sum + tier.frame * 1.25 + (tier.cloth ?? 0), 0);
    expect(height).toBeLessThan(26);
    expect(tiers.every((tier) => tier.frame > 2 && tier.width < TV_WIDTH)).toBe(true);
  }
});
