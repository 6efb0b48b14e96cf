import { textOf } from "../../i18n";
import type { GameModule } from "../contract";
import { intro, Rules } from "./Lessons";
import { OptionsForm } from "./OptionsForm";
import { nameOf } from "./props";
import { Table } from "./Table";
import { TEXT } from "./text";
import type { Event, Move, Options, View } from "./types.gen";
import { explainWait } from "./waits";
import { award, describe, progress } from "./wording";
import "./styles/pieces.css";
import "./styles/phone.css";
import "./styles/dock.css";
import "./styles/talk.css";
import "./styles/tv.css";
import "./styles/show.css";
import "./styles/forced-colours.css";

export default {
  Table,
  Options: OptionsForm,
  intro,
  Rules,
  describe,
  opensChapter: ({ type }) => type === "turn_began",
  isMinor: ({ type }) => type === "reshuffled",
  isBigMoment: ({ type }) => type === "caught" || type === "swapped" || type === "won",
  progress,
  explainWait,
  award,
  refusals: () => textOf(TEXT).refusals,
  verdict: ({ winners }, seats) => textOf(TEXT).risen(nameOf({ seats }, winners[0])),
} satisfies GameModule<Options, View, Move, Event>;
