import { textOf } from "../../i18n";
import type { GameModule } from "../contract";
import { en } from "./en";
import { es } from "./es";
import { intro, Rules } from "./Lessons";
import { OptionsForm } from "./OptionsForm";
import { nameOf } from "./props";
import { Table } from "./Table";
import type { Event, Move, Options, View } from "./types.gen";
import { award, describe } from "./wording";
import "./styles/pieces.css";
import "./styles/phone.css";
import "./styles/dock.css";
import "./styles/talk.css";
import "./styles/tv.css";
import "./styles/show.css";

export default {
  Table,
  Options: OptionsForm,
  intro,
  Rules,
  describe,
  award,
  refusals: () => textOf({ en, es }).refusals,
  verdict: ({ winners }, seats) => textOf({ en, es }).risen(nameOf({ seats }, winners[0])),
} satisfies GameModule<Options, View, Move, Event>;
