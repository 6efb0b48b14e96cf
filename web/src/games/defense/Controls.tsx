/** Under the thumb. The main buttons never move or vanish, so neither finger nor focus slips. */

import { ActionBar, Button, IconButton } from "../../ui";
import type { Sitter } from "../contract";
import { Glyph } from "./Pieces";
import { apart } from "./plane";
import type { View } from "./types.gen";
import type { Turn } from "./useTurn";
import { odds, suggested, useWords } from "./wording";

interface ControlsProps {
  view: View;
  seats: Sitter[];
  turn: Turn;
  /** Beside the list form, where there is nothing to drag and changes are read aloud. */
  spoken: boolean;
}

/** A hero this near to its errand's end is keeping watch there. */
const THERE = 150;

function Status({ view, seats, turn, spoken }: ControlsProps) {
  const t = useWords();
  const { advice, hero, pinging, suggestion } = turn;
  if (pinging) return <b>{t.pingNow}</b>;
  if (hero?.doing === "down") return <>{t.refusals.hero_down}</>;
  if (hero?.errand && !advice) {
    return <>{apart(hero.at, hero.errand.to) > THERE ? t.onTheWay : t.onWatch}</>;
  }
  if (!advice || !hero) return <>{view.stage === "heroes" ? t.othersAct : t.monstersMove}</>;
  if (suggestion && !advice.dragged) return <b class="df-tip">{suggested(suggestion, seats)}</b>;
  const { plan, targets, biters } = advice;
  const ran = plan ? plan.ran : hero.doing === "ran";
  const untouched = !spoken && hero.doing === "ready" && !plan && !targets.length;
  const armed = [t.shots(hero.shots), t.inSight(targets.length)].join(" · ");
  const prompt = view.monsters.length || view.pleas.length ? t.dragToMove : t.allQuiet;
  const running = hero.errand && !plan ? t.goesOn : t.running;
  return (
    <>
      <span>{ran ? running : untouched ? prompt : armed}</span>{" "}
      {biters.length > 0 && <b class="df-danger">{t.biters(biters.length)}</b>}
    </>
  );
}

/** The one thing besides moving and firing that suits the moment. */
function Aside({ turn }: { turn: Turn }) {
  const t = useWords();
  const { suggestion, offer, away } = turn;
  const move = suggestion?.move;
  if (move?.type === "go") {
    return (
      <Button key="go" small kind="primary" class="df-go" onClick={() => turn.play(move)}>
        {t.doIt}
      </Button>
    );
  }
  if (away.length) {
    return (
      <Button key="halt" small kind="quiet" onClick={turn.halt}>
        {t.halt}
      </Button>
    );
  }
  if (!offer?.can_watch) return null;
  return (
    <Button key="watch" small kind="quiet" onClick={() => turn.finish(offer.hero, true)}>
      {t.keepWatch}
    </Button>
  );
}

/** For a guest with a helping hand: one button, which does what is suggested. */
export function Guided(props: ControlsProps) {
  const t = useWords();
  const { view, turn } = props;
  const { suggestion, advice, idle, index } = turn;
  const move = suggestion?.move;
  // A monster that the guest has picked is shot in place of the suggested one.
  const monster = move?.type === "shoot" ? advice?.aimed : undefined;
  const labels = { go: t.doIt, shoot: t.fire, end_turn: t.endTurn };
  return (
    <ActionBar class="df-controls df-guided">
      <div class="df-status">
        <p class="user-text" aria-live="polite">
          <Status {...props} />
        </p>
      </div>
      <Button
        kind="primary"
        class="df-next"
        question={`${view.round} ${index} ${move?.type} ${monster}`}
        unavailable={idle ?? (!move && t.thinking)}
        onClick={() => (monster === undefined ? move && turn.play(move) : turn.shoot(monster))}
      >
        {move ? labels[move.type] : t.thinking}
      </Button>
    </ActionBar>
  );
}

export function Controls(props: ControlsProps) {
  const t = useWords();
  const { view, turn, spoken } = props;
  const { offer, advice, hero, idle, play, suggesting, suggestion, index = 0 } = turn;
  const target = offer?.targets.find(([id]) => id === advice?.aimed) ?? offer?.targets[0];
  const settled = offer?.can_move ? t.refusals.not_moved : t.refusals.die_rolled;
  const next = suggestion?.move.type ?? (target ? "shoot" : "end_turn");
  return (
    <ActionBar class="df-controls">
      <div class="df-status">
        <p class="user-text" aria-live={spoken || suggesting ? "polite" : "off"}>
          <Status {...props} />
        </p>
        <Aside turn={turn} />
        {view.offers.length > 1 && !suggesting && (
          <Button small kind="quiet" onClick={() => turn.finish(null)}>
            {t.endAll}
          </Button>
        )}
      </div>
      <IconButton
        kind="secondary"
        icon="again"
        class="df-undo"
        label={t.takeBack}
        unavailable={idle ?? (!offer?.can_take_back && settled)}
        onClick={() => play({ type: "take_back", hero: index })}
      />
      <Button class="df-suggest" aria-pressed={suggesting} onClick={turn.toggleSuggesting}>
        <Glyph name="bulb" />
        {t.suggest}
      </Button>
      <Button
        kind={next === "shoot" ? "primary" : "secondary"}
        class="df-fire"
        question={`${view.round} ${index} ${target?.[0]}`}
        unavailable={idle ?? (!target && (hero?.doing === "ran" ? t.refusals.ran : t.noTargets))}
        onClick={() => target && turn.shoot(target[0])}
      >
        {target ? t.fireAt(odds(target[1])) : t.fire}
      </Button>
      <Button
        kind={next === "end_turn" ? "primary" : "secondary"}
        class="df-done"
        unavailable={idle}
        onClick={() => turn.finish(index)}
      >
        {t.endTurn}
      </Button>
    </ActionBar>
  );
}
