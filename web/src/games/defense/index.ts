import type { GameModule } from "../contract";
import { intro, Rules } from "./Lessons";
import { OptionsForm } from "./OptionsForm";
import { figuresOf, offeringsLeft } from "./score";
import { Table } from "./Table";
import { describeBooks } from "./tabletop/wording";
import type { Event, Move, Options, View } from "./types.gen";
import { award, describe, words } from "./wording";
import "./styles/pieces.css";
import "./styles/phone.css";
import "./styles/tv.css";

/** By the monsters that have been felled or have vanished. */
function progress(view: View) {
  const { monsters, reserves, night, result, round, piles, pile_size } = view;
  const left = [...reserves, ...(view.ledger?.packs.map(figuresOf) ?? [])].reduce(
    (sum, count) => sum + count,
    monsters.length,
  );
  const safe = words().stillSafe(offeringsLeft(view), piles.length * pile_size);
  const done = result ? 1 : Math.max(0, 1 - left / (reserves.length * night.set_size));
  return { done, text: words().progress(round, safe) };
}

export default {
  Table,
  Options: OptionsForm,
  intro,
  Rules,
  describe: (event, seats, view) => describe(event, seats) ?? describeBooks(event, seats, view),
  opensChapter: ({ type }) => type === "heroes_called",
  isMinor: ({ type }) =>
    ["marched", "went", "stayed", "took_back", "shot", "rolled"].includes(type),
  explainWait: ({ seats }) => (seats.length ? words().turn : null),
  progress,
  isBigMoment: ({ type }) => ["stole", "robbed", "fell", "lightning", "dawned"].includes(type),
  award,
  refusals: () => words().refusals,
  verdict: ({ stats }) => words().verdict(stats.saved ?? 0),
  bare: true,
  coached: true,
} satisfies GameModule<Options, View, Move, Event>;
