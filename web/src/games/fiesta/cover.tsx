import { Skull } from "../../ui";
import type { Cover } from "../contract";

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
  blurb: {
    en: "Pass a word from skull to skull, then guess together who it began as.",
    es: "Una palabra pasa de calavera en calavera; adivinen juntos de quién salió.",
  },
  minutes: 15,
  accent: "var(--magenta)",
  soloBots: 3,
  Art,
} satisfies Cover;
