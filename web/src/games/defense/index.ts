import type { GameModule } from "../contract";
import { intro, Rules } from "./Lessons";
import { OptionsForm } from "./OptionsForm";
import { Table } from "./Table";
import type { Event, Move, Options, View } from "./types.gen";
import { award, describe, words } from "./wording";
import "./styles/pieces.css";
import "./styles/phone.css";
import "./styles/tv.css";

export default {
  Table,
  Options: OptionsForm,
  intro,
  Rules,
  describe,
  opensChapter: ({ type }) => type === "heroes_called",
  isMinor: ({ type }) => ["marched", "went", "took_back", "shot"].includes(type),
  explainWait: ({ seats }) => (seats.length ? words().turn : null),
  award,
  refusals: () => words().refusals,
  verdict: ({ stats }) => words().verdict(stats.saved ?? 0),
  bare: true,
} satisfies GameModule<Options, View, Move, Event>;
