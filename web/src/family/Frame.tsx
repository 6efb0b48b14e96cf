/** A framed portrait. Someone with no picture has a monarch, which is said to carry souls home. */

import { useMemo } from "preact/hooks";
import art from "../../../src/ofrenda/art/altar.json";
import { cx } from "../ui";
import { Layers } from "../ui/art/Layers";
import { type Size, usePicture } from "./pictures";
import { usePerson } from "./state";
import type { PersonView } from "./types.gen";
import "./frame.css";

const TINTS = ["magenta", "turquoise", "violet", "coral", "lime", "gold"];

export type Thing = keyof typeof art;

/** One of the things that are set on an altar. */
export function Drawing({ name }: { name: Thing }) {
  const layers = useMemo(() => <Layers layers={art[name].layers} />, [name]);
  return (
    <svg class={`thing thing-${name}`} viewBox={art[name].box.join(" ")} aria-hidden="true">
      {layers}
    </svg>
  );
}

/** The same on every screen, and from year to year. */
export function tint(id: string): string {
  const sum = [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return `var(--${TINTS[sum % TINTS.length]})`;
}

interface Look {
  /** Its width, as a CSS length. It can also be set from a style sheet, as `--size`. */
  size?: string;
  class?: string;
  /** The whole picture, in its own shape, where the usual frame would crop it to 4 by 5. */
  whole?: boolean;
}

interface FrameProps extends Look {
  person: PersonView | undefined;
  detail?: Size;
}

export function Frame({ person, detail = "large", whole, size, class: extra }: FrameProps) {
  const picture = usePicture(person, detail);
  return (
    <span
      class={cx("frame", whole && picture && "frame-whole", extra)}
      style={{ "--size": size, "--tint": tint(person?.id ?? "") }}
    >
      {picture ? <img src={picture} alt="" /> : !person?.picture && <Drawing name="monarch" />}
    </span>
  );
}

export function Portrait({ id, ...look }: Look & { id: string }) {
  return <Frame person={usePerson(id)} {...look} />;
}
