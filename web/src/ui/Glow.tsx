import { cx } from "./classes";

/** A light round the screen's edge, for a phone that can neither buzz nor ring. */
export const Glow = ({ urgent }: { urgent?: boolean }) => (
  <div class={cx("glow own-colours", urgent && "glow-urgent")} />
);
