import { PALETTE, Skull } from "../../ui";
import type { Cover } from "../contract";
import blurb from "./blurb.json";

/** The fewest people who can settle a dispute aloud: the two in it, and a voter. */
export const JURY = 3;

/** A skull whose speech bubble is sewn shut. */
function Art() {
  return (
    <span style={{ display: "grid", gridTemplate: "100% / 100%", placeItems: "end start" }}>
      <span style={{ gridArea: "1 / 1", width: "68%", margin: "0 0 6% 6%", lineHeight: 0 }}>
        <Skull n={1} size="100%" />
      </span>
      <svg viewBox="0 0 100 100" style={{ gridArea: "1 / 1", width: "100%" }} aria-hidden="true">
        <g stroke={PALETTE.ink} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
          <path
            d="M60 7h24q10 0 10 10v10q0 10-10 10h-6l-12 12 2-12h-8q-10 0-10-10V17q0-10 10-10Z"
            fill={PALETTE.bone}
          />
          <path d="M58 22h28" />
          <path d="M63 16v12m6-12v12m6-12v12m6-12v12" stroke="#c2186f" />
        </g>
      </svg>
    </span>
  );
}

export default {
  order: 2,
  title: "Los Muertos No Hablan",
  blurb,
  minutes: 25,
  accent: "var(--turquoise)",
  soloBots: 3,
  suggest: (people) => ({ talk: people < JURY ? "typed" : "table" }),
  Art,
} satisfies Cover;
