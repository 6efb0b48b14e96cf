import { textOf } from "../../i18n";
import type { GameModule } from "../contract";
import { OptionsForm, Rules, Table } from "./Table";
import { TEXT } from "./text";
import type { Event, Move, Options, View } from "./types.gen";

export default {
  Table,
  Options: OptionsForm,
  Rules,
  intro: () => [{ art: "🪅", title: "Piñata", text: textOf(TEXT).rule }],
  describe: ({ seat, force }, seats) => textOf(TEXT).swung(seats[seat]?.name ?? "", force),
  refusals: () => textOf(TEXT).refusals,
  verdict: ({ winners }, seats) => textOf(TEXT).broke(seats[winners[0] ?? 0]?.name ?? ""),
  award: ({ code, detail }) => ({ title: code, text: detail }),
} satisfies GameModule<Options, View, Move, Event>;
