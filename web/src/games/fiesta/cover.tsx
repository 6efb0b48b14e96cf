import { Skull } from "../../ui";
import type { Cover } from "../contract";
import blurb from "./blurb.json";

function Art() {
  return (
    <span style={{ display: "grid", placeItems: "center" }}>
      <Skull n={2} size="78%" />
    </span>
  );
}

export default {
  order: 1,
  title: "Fiesta de los Muertos",
  blurb,
  minutes: 15,
  accent: "var(--magenta)",
  soloBots: 3,
  Art,
} satisfies Cover;
