/** The table from the sofa: the board fills it, with the heroes and the cards at its sides. */

import { Board } from "./board/Board";
import { Captions } from "./Captions";
import { Drawn, Sets, Turned } from "./Deck";
import { Roster, TeamTotal } from "./Team";
import { useCamera } from "./useCamera";
import type { Props, Staged } from "./useShow";
import { useWords } from "./wording";

/** The share of the width that the panels leave. */
const CLEAR = 0.64;

export function Tv({ staged, seats }: Props & { staged: Staged }) {
  const t = useWords();
  const { camera } = useCamera(staged, { clear: CLEAR });
  const { told } = staged.scene;
  return (
    <div class="df-tv">
      <Board scene={staged.scene} camera={camera} label={t.round(told.round)} tv>
        <div class="df-lightning" ref={staged.sky} />
        <div class="df-wing">
          <Roster view={told} seats={seats} />
        </div>
        <div class="df-wing df-east">
          <div class="df-panel">
            <h2>{t.round(told.round)}</h2>
            <Drawn view={told} />
            <TeamTotal view={told} />
          </div>
          <div class="df-panel">
            <Sets view={told} />
          </div>
        </div>
        <Turned view={told} live={staged.behind} />
        <Captions news={staged.news} seats={seats} />
      </Board>
    </div>
  );
}
