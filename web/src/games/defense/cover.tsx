import type { Cover } from "../contract";
import blurb from "./blurb.json";

const CHURCH =
  "M18 88V44l7-12 7 12v12h5q0-17 13-20 13 3 13 20h5V44l7-12 7 12v44zM49 36V25h-4v-3h4v-4h2v4h4v3h-4v11z";
const LIGHTS = "M43 88V75a7 7 0 0 1 14 0v13zM22 58v-7a3 3 0 0 1 6 0v7zM72 58v-7a3 3 0 0 1 6 0v7z";
const HORDE =
  "M0 100V80l3-9 4 7h6l4-7 3 9v8q5-3 9 2l2 10zM68 100l2-9q4-5 9-3v-9l3-9 5 7h6l4-7 3 9v21z";
const EYES = "M4 84l5 2-4 2zM16 84l-5 2 4 2zM83 83l5 2-4 2zM96 83l-5 2 4 2z";

function Art() {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="46" r="40" fill="var(--marigold)" />
      <path d={CHURCH} fill="var(--bone)" stroke="var(--ink)" stroke-width="2" />
      <path d={LIGHTS} fill="var(--magenta)" />
      <path d={HORDE} fill="var(--lime)" stroke="var(--ink)" stroke-width="2" />
      <path d={EYES} fill="var(--ink)" />
    </svg>
  );
}

export default {
  order: 3,
  title: "Día de los Muertos Tower Defense",
  blurb,
  minutes: 10,
  accent: "var(--marigold)",
  // With one bot each side runs two heroes. With two, a night is over in half the time.
  soloBots: 1,
  Art,
} satisfies Cover;
