/** The evening's end: who gathered the most marigolds, and what each game will be remembered for. */

import { useEffect, useState } from "preact/hooks";
import { Keeping } from "../family/Keeping";
import { useAltar } from "../family/state";
import { coverOf, useGame } from "../games/catalog";
import { list, useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Result } from "../net/types.gen";
import { go } from "../state/route";
import {
  ActionBar,
  Button,
  Card,
  cx,
  Garland,
  Marigold,
  Page,
  PetalShower,
  play,
  Skull,
} from "../ui";
import { AltarButton } from "./AltarButton";
import { Bar } from "./Bar";
import { RestingAltar } from "./RestingAltar";
import { Scoreboard, standings } from "./Scoreboard";
import { TEXT } from "./text";
import "./evenings-end.css";

const ON_TV = 3;
const MOST_NAMED = 2;
const TURN_MS = 12_000;

export function EveningsEnd() {
  const t = useText(TEXT);
  const { room, role, isHost, send } = useRoom();
  const tv = role === "tv";
  const withFamily = useAltar().length > 0;
  const shown = useTurns(room.results, tv ? (withFamily ? 1 : ON_TV) : Number.POSITIVE_INFINITY);
  useEffect(() => play("fanfare"), []);
  // The family's dead keep the altar, and the evening's scores stand beside it.
  if (tv && withFamily) {
    return (
      <RestingAltar>
        <div class="altar beside-altar stack">
          <h2 class="center">{t.tonight}</h2>
          <Scoreboard most={4} />
          {shown.map((result) => (
            <ResultCard key={result.match} result={result} replayable={false} />
          ))}
        </div>
      </RestingAltar>
    );
  }
  const best = standings(room.results)
    .filter((standing, _, [first]) => standing.marigolds === first?.marigolds)
    .slice(0, 8);
  const heading = <h1 class="center">{t.altar}</h1>;
  return (
    <Page tv={tv} class="altar">
      <PetalShower />
      {!tv && <Bar>{heading}</Bar>}
      {!tv && withFamily && <AltarButton />}
      <div class={cx("altar-tier altar-top", best.length > 1 && "altar-shared")}>
        {tv && heading}
        <Garland>
          <span class="altar-best">
            {best.map((standing) => (
              <Skull key={standing.guest} n={standing.skull} label={standing.name} class="pop" />
            ))}
          </span>
        </Garland>
      </div>
      <div class={cx("altar-tier altar-middle", standings(room.results).length < 5 && "altar-few")}>
        <Scoreboard most={tv ? 8 : undefined} />
      </div>
      <div class="altar-tier altar-games">
        {shown.map((result) => (
          <ResultCard key={result.match} result={result} replayable={!tv && result.replay} />
        ))}
      </div>
      {role === "guest" && <Keeping />}
      {isHost && (
        <ActionBar>
          <Button kind="primary" onClick={() => send({ type: "show_altar", shown: false })}>
            {t.keepPlaying}
          </Button>
        </ActionBar>
      )}
    </Page>
  );
}

/** A TV cannot scroll, so a long evening's games take turns. */
function useTurns(results: Result[], atATime: number): Result[] {
  const [turn, setTurn] = useState(0);
  const turns = Math.ceil(results.length / atATime);
  useEffect(() => {
    if (turns < 2) return;
    const timer = setInterval(() => setTurn((turn) => (turn + 1) % turns), TURN_MS);
    return () => clearInterval(timer);
  }, [turns]);
  return turns < 2 ? results : results.slice(turn * atATime, (turn + 1) * atATime);
}

function ResultCard({ result, replayable }: { result: Result; replayable: boolean }) {
  const t = useText(TEXT);
  const game = useGame(result.game);
  const cover = coverOf(result.game);
  if (!game || !cover) return null;
  return (
    <Card accent={cover.accent} class="portrait stack rise">
      <h2 lang="es" translate={false}>
        {cover.title}
      </h2>
      <p class="highlight user-text">
        <strong>{game.verdict(result.outcome, result.seats)}</strong>
      </p>
      <ul class="plain-list awards">
        {result.outcome.awards.map((award) => {
          const { title, text } = game.award(award);
          const winners = award.seats.flatMap((seat) => result.seats[seat] ?? []);
          const names = winners.map((winner) => winner.name);
          return (
            <li key={award.code}>
              {winners.length > MOST_NAMED ? <Marigold /> : <Skull n={winners[0]?.skull} />}
              <p class="user-text">
                <strong>
                  {winners.length > MOST_NAMED ? title : t.awardTo(title, list(names))}
                </strong>
                <span class="muted">{text}</span>
              </p>
            </li>
          );
        })}
      </ul>
      {replayable && (
        <Button small icon="again" onClick={() => go("replay", result.match)}>
          {t.replay}
        </Button>
      )}
    </Card>
  );
}
