/** The table under a thumb. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { remembered, useStore } from "../../state";
import { Button, cx, Hint, IconButton, Pressable, readHints, Sheet } from "../../ui";
import { Board } from "./board/Board";
import { Camera, WHOLE } from "./board/camera";
import { Captions } from "./Captions";
import { Controls } from "./Controls";
import { DeckCount, Drawn } from "./Deck";
import { ListForm } from "./ListForm";
import { Pin } from "./Pieces";
import { apart, between, MIDDLE, nearest } from "./plane";
import { TeamStrip } from "./Team";
import { useKeys } from "./useKeys";
import type { Props, Staged } from "./useShow";
import { placeOf, type Turn, useTurn } from "./useTurn";
import { useWords } from "./wording";

/** Enough to show a whole run. */
const CLOSE = 2150;
const LEAN = 380;

const asList = remembered("defense.list", false);

/** It pulls back for the monsters and closes in for a turn. In between, it is the guest's. */
function useCamera({ scene: { view }, behind }: Staged, { hero, offer, advice }: Turn) {
  const camera = useMemo(() => new Camera(), []);
  const [whole, setWhole] = useState(true);
  const [, redraw] = useState({});
  function look(close: boolean) {
    const here = hero?.at ?? MIDDLE;
    const prey = nearest(view.monsters, placeOf, here, CLOSE * 0.8);
    // Leaning towards the nearest monster keeps both in the picture.
    const there = prey ? placeOf(prey) : here;
    const lean = Math.min(0.45, LEAN / Math.max(1, apart(here, there)));
    camera.look(between(here, there, lean), close ? CLOSE : WHOLE);
    setWhole(!close);
    redraw({});
  }
  const called = view.stage === "heroes" && !behind;
  const acting = called ? offer?.hero : undefined;
  useLayoutEffect(() => {
    // The board must not slide away under a finger that is dragging.
    if (advice?.plan) return;
    if (acting !== undefined) look(true);
    else if (!called) look(false);
  }, [acting, called]);
  return { camera, whole, look, looked: () => setWhole(camera.isWhole) };
}

function Hints({ turn: { advice } }: { turn: Turn }) {
  const { hints } = useWords();
  const read = useStore(readHints);
  if (!advice || advice.plan) return null;
  const due = {
    move: true,
    shoot: advice.targets.length > 0,
    danger: advice.biters.length + advice.thieves.length > 0,
  };
  const next = (["move", "shoot", "danger"] as const).find(
    (hint) => due[hint] && !read.includes(`defense.${hint}`),
  );
  return next ? <Hint id={`defense.${next}`}>{hints[next]}</Hint> : null;
}

export function Phone({ staged, ...props }: Props & { staged: Staged }) {
  const t = useWords();
  const { view, seats, replay } = props;
  const turn = useTurn(props);
  const { camera, whole, look, looked } = useCamera(staged, turn);
  const listed = useStore(asList);
  const [counting, setCounting] = useState(false);
  const screen = useKeys(turn, listed);
  const { scene, behind, catchUp } = staged;
  const playing = turn.hero && !replay && !view.result;
  // While a card plays out, figures are not yet where they stand. A tap only skips to its end.
  const advice = behind ? undefined : turn.advice;
  const hands =
    behind && turn.offer ? { ...turn.hands, grab: () => undefined, tap: catchUp } : turn.hands;
  return (
    <div ref={screen} class={cx("df-phone", listed && "df-listed")}>
      <TeamStrip view={{ ...scene.told, offers: view.offers }} seats={seats} turn={turn} />
      <div class="df-tools">
        <Pressable class="df-round" aria-haspopup="dialog" onClick={() => setCounting(true)}>
          <Drawn view={scene.told} />
          <span>{t.round(scene.told.round)}</span>
          <span class="sr-only">{t.deck}</span>
        </Pressable>
        {playing && <IconButton icon="bell" label={t.callHelp} onClick={turn.callHelp} />}
        {playing && !listed && (
          <Button
            kind="quiet"
            class="button-icon"
            aria-label={t.ping}
            title={t.ping}
            aria-pressed={turn.pinging}
            onClick={turn.togglePing}
          >
            <Pin />
          </Button>
        )}
        {!listed && (
          <IconButton
            repeats
            class="df-zoom"
            icon={whole ? "plus" : "minus"}
            label={whole ? t.zoomIn : t.zoomOut}
            onClick={() => look(whole)}
          />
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
          onLook={looked}
        >
          <div class="df-lightning" ref={staged.sky} />
          <Captions news={staged.news} seats={seats} />
          {advice && <Hints turn={turn} />}
        </Board>
      )}
      {playing && <Controls view={view} turn={turn} spoken={listed} />}
      <Sheet open={counting} title={t.deck} onClose={() => setCounting(false)}>
        <p>{t.deckHelp}</p>
        <DeckCount view={view} />
      </Sheet>
    </div>
  );
}
