/** The table under a thumb. */

import { useState } from "preact/hooks";
import { remembered, useStore } from "../../state";
import { Button, cx, IconButton, Pressable, Sheet } from "../../ui";
import { Board } from "./board/Board";
import { Captions } from "./Captions";
import { Coach, useCoach } from "./Coach";
import { Controls, Guided } from "./Controls";
import { DeckCount, Drawn, Turned } from "./Deck";
import { ListForm } from "./ListForm";
import { Glyph } from "./Pieces";
import { TeamStrip } from "./Team";
import { useCamera } from "./useCamera";
import { useKeys } from "./useKeys";
import type { Props, Staged } from "./useShow";
import { useTurn } from "./useTurn";
import { useWords } from "./wording";

/** About how much of the board's top the coach's note covers, in pixels. */
const NOTE = 72;

const asList = remembered("defense.list", false);

export function Phone({ staged, ...props }: Props & { staged: Staged }) {
  const t = useWords();
  const { view, seats, replay, assisted } = props;
  const Buttons = assisted ? Guided : Controls;
  const turn = useTurn(props);
  const listed = useStore(asList);
  const [counting, setCounting] = useState(false);
  const screen = useKeys(turn, listed);
  const { scene, behind, catchUp } = staged;
  const playing = turn.hero && !replay && !view.result;
  const coaching = useCoach(view, turn, !behind && !listed);
  // While a card plays out, figures are not yet where they stand. A tap only skips to its end.
  const advice =
    behind || !turn.advice ? undefined : { ...turn.advice, pointer: coaching?.pointer };
  const hands =
    behind && turn.offer ? { ...turn.hands, grab: () => undefined, tap: catchUp } : turn.hands;
  const { camera, take, zoom } = useCamera(staged, { advice, covered: coaching ? NOTE : 0 });
  const zooming = camera.isWhole ? t.zoomIn : t.zoomOut;
  return (
    <div ref={screen} class={cx("df-phone", listed && "df-listed")}>
      {!assisted && (
        <TeamStrip view={{ ...scene.told, offers: view.offers }} seats={seats} turn={turn} />
      )}
      <div class="df-tools">
        <Pressable class="df-round" aria-haspopup="dialog" onClick={() => setCounting(true)}>
          <Drawn view={scene.told} />
          <span>{t.round(scene.told.round)}</span>
          <span class="sr-only">{t.deck}</span>
        </Pressable>
        {playing && <IconButton icon="bell" label={t.callHelp} onClick={turn.callHelp} />}
        {playing && !listed && !assisted && (
          <Button
            kind="quiet"
            class="button-icon"
            aria-label={t.ping}
            title={t.ping}
            aria-pressed={turn.pinging}
            onClick={turn.togglePing}
          >
            <Glyph name="pin" />
          </Button>
        )}
        {!listed && (
          <Button
            repeats
            kind="quiet"
            class="button-icon df-zoom"
            aria-label={zooming}
            title={zooming}
            onClick={zoom}
          >
            <Glyph name={camera.isWhole ? "in" : "out"} />
          </Button>
        )}
        <IconButton
          icon="list"
          label={t.showList}
          aria-pressed={listed}
          onClick={() => asList.set(!listed)}
        />
      </div>
      {listed ? (
        <ListForm {...props} turn={turn} />
      ) : (
        <Board
          scene={{ ...scene, advice }}
          camera={camera}
          label={t.board}
          hands={replay ? undefined : hands}
          onLook={take}
        >
          <div class="df-lightning" ref={staged.sky} />
          <Captions news={staged.news} seats={seats} />
          <Turned view={scene.told} live={behind} />
          {coaching && <Coach {...coaching} />}
        </Board>
      )}
      {playing && <Buttons view={view} seats={seats} turn={turn} spoken={listed} />}
      <Sheet open={counting} title={t.deck} onClose={() => setCounting(false)}>
        <p>{t.deckHelp}</p>
        <DeckCount view={view} />
      </Sheet>
    </div>
  );
}
