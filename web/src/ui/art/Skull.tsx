import { useMemo } from "preact/hooks";
import art from "../../../../src/ofrenda/art/skull.json";
import { cx } from "../classes";
import { type Layer, Layers } from "./Layers";

type Family = (typeof art.families)[number];

const familyOf = (n: number) => art.families[n % art.families.length] as Family;

/** A guest's colour. It is light: it reads on the night sky, and ink reads on it. */
export const skullColour = (n: number): string => familyOf(n).paints.main;

/** What is left of the number after its family picks one of each detail, like digits. */
function details(n: number): Layer[] {
  let rest = Math.floor(n / art.families.length);
  return Object.values<Layer[][]>(art.details).flatMap((choices) => {
    const choice = choices[rest % choices.length] ?? [];
    rest = Math.floor(rest / choices.length);
    return choice;
  });
}

function draw(n: number | null) {
  if (n === null) {
    return <Layers layers={[...art.head, ...art.blank.layers]} paints={art.blank.paints} />;
  }
  const { eyes, emblem, paints } = familyOf(n);
  return <Layers layers={[...art.head, ...eyes, ...emblem, ...details(n)]} paints={paints} />;
}

interface SkullProps {
  /** From 0 to 9999. Without it, the skull is blank and bone white. */
  n?: number | null;
  /** A CSS length. It can also be set from a style sheet, as `--size`. */
  size?: string;
  /** For screen readers, where no name stands beside the skull. */
  label?: string;
  class?: string;
}

export function Skull({ n = null, size, label, class: extra }: SkullProps) {
  const drawing = useMemo(() => draw(n), [n]);
  return (
    <svg
      class={cx("skull", extra)}
      style={{ "--size": size }}
      viewBox={art.box.join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {drawing}
    </svg>
  );
}

/** The house's own skull: bone white, painted in every colour, and no guest's. */
export function Mascot() {
  const { eyes, emblem } = familyOf(0);

  return (
    <svg class="skull" viewBox={art.box.join(" ")} aria-hidden="true">
      <Layers
        layers={[...art.head, ...eyes, ...emblem, ...details(0)]}
        paints={art.mascot.paints}
      />
    </svg>
  );
}
