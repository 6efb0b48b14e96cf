import { useMemo } from "preact/hooks";
import { useGame } from "../games/catalog";
import { useLanguage, useText } from "../i18n";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { cx, Lines } from "../ui";
import { TEXT } from "./text";

/** All that has happened in this match, in the game's own words. */
export function Log({ playing, table }: { playing: Playing; table: TableNow }) {
  const t = useText(TEXT);
  const game = useGame(playing.game);
  const language = useLanguage();
  const lines = useMemo(
    () =>
      table.log.flatMap(({ id, event }) => {
        const text = game?.describe(event, playing.seats, table.view);
        const look = cx(
          game?.opensChapter?.(event) && "log-chapter display",
          game?.isMinor?.(event) && "muted small",
        );
        return text ? (
          <li key={id} class={look}>
            {text}
          </li>
        ) : (
          []
        );
      }),
    [game, table.log, playing.seats, language],
  );
  return (
    <Lines label={t.log} newer={t.newer} last={lines.length}>
      {lines.length ? (
        <ol class="plain-list log user-text">{lines}</ol>
      ) : (
        <p class="muted">{t.nothingYet}</p>
      )}
    </Lines>
  );
}
