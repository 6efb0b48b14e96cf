import { Marigold } from "../../ui";
import type { Cover } from "../contract";
import blurb from "./blurb.json";

export default {
  order: 4,
  title: "Piñata",
  blurb,
  minutes: 2,
  accent: "var(--lime)",
  soloBots: 1,
  Art: () => <Marigold size="100%" />,
} satisfies Cover;
