/** Under the thumb. The buttons never move or vanish, so neither a finger nor the focus slips. */

import { ActionBar, Button, IconButton } from "../../ui";
import type { View } from "./types.gen";
import type { Turn } from "./useTurn";
import { odds, useWords } from "./wording";

interface ControlsProps {
  view: View;
  turn: Turn;
  /** Beside the list form, where there is nothing to drag and changes are read aloud. */
  spoken: boolean;
}

function Status({ view, turn, spoken }: ControlsProps) {
  const t = useWords();
  const { advice, hero, pinging } = turn;
  if (pinging) return <b>{t.pingNow}</b>;
  if (hero?.doing === "down") return <>{t.refusals.hero_down}</>;
  if (!advice || !hero) return <>{view.stage === "heroes" ? t.othersAct : t.monstersMove}</>;
  const { plan, targets, biters } = advice;
  const ran = plan ? plan.ran : hero.doing === "ran";
  const untouched = !spoken && hero.doing === "ready" && !plan && !targets.length;
  const armed = [t.shots(hero.shots), t.inSight(targets.length)].join(" · ");
  return (
    <>
      <span>{ran ? t.running : untouched ? t.dragToMove : armed}</span>{" "}
      {biters.length > 0 && <b class="df-danger">{t.biters(biters.length)}</b>}
    </>
  );
}

export function Controls({ view, turn, spoken }: ControlsProps) {
  const t = useWords();
  const { offer, advice, hero, idle, play, index = 0 } = turn;
  const target = offer?.targets.find(([id]) => id === advice?.aimed) ?? offer?.targets[0];
  const settled = offer?.can_move ? t.refusals.not_moved : t.refusals.die_rolled;
  return (
    <ActionBar class="df-controls">
      <div class="df-status">
        <p aria-live={spoken ? "polite" : "off"}>
          <Status view={view} turn={turn} spoken={spoken} />
        </p>
        {view.offers.length > 1 && (
          <Button small kind="quiet" onClick={() => play({ type: "end_turn" })}>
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
      <Button
        kind="primary"
        class="df-fire"
        question={`${view.round} ${index} ${target?.[0]}`}
        unavailable={idle ?? (!target && (hero?.doing === "ran" ? t.refusals.ran : t.noTargets))}
        onClick={() => target && turn.shoot(target[0])}
      >
        {target ? t.fireAt(odds(target[1])) : t.fire}
      </Button>
      <Button
        kind={target ? "secondary" : "primary"}
        class="df-done"
        unavailable={idle}
        onClick={() => play({ type: "end_turn", hero: index })}
      >
        {t.endTurn}
      </Button>
    </ActionBar>
  );
}
