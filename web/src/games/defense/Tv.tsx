/** The table from the sofa: the heroes, the whole board, and the cards. */

import { useMemo } from "preact/hooks";
import { cx } from "../../ui";
import { Board } from "./board/Board";
import { Camera } from "./board/camera";
import { Captions } from "./Captions";
import { DeckCount, Drawn } from "./Deck";
import { PlayingCard } from "./Pieces";
import { Roster } from "./Team";
import type { Props, Staged } from "./useShow";
import { useWords } from "./wording";

export function Tv({ staged, seats }: Props & { staged: Staged }) {
  const t = useWords();
  const camera = useMemo(() => new Camera(), []);
  const { told } = staged.scene;
  const { round, drawn } = told;
  const turned = staged.behind && told.stage === "monsters" && drawn[drawn.length - 1];
  return (
    <div class="df-tv">
      <div class={cx("df-wing", told.heroes.length < 5 && "df-roomy")}>
        <Roster view={told} seats={seats} />
      </div>
      <Board scene={staged.scene} camera={camera} label={t.round(round)} tv>
        <div class="df-lightning" ref={staged.sky} />
        {turned && (
          <div key={`${round} ${drawn.length}`} class="df-turned" aria-hidden="true">
            <PlayingCard card={turned} theme={told.night.theme} />
          </div>
        )}
        <Captions news={staged.news} seats={seats} />
      </Board>
      <div class="df-wing">
        <h2>{t.round(round)}</h2>
        <Drawn view={told} />
        <h3>{t.deck}</h3>
        <DeckCount view={told} />
      </div>
    </div>
  );
}
