import { useText } from "../../i18n";
import { ActionBar, Button, Candle, IconButton } from "../../ui";
import type { Props } from "./props";
import { TEXT } from "./text";
import type { Revealing } from "./types.gen";

export const isAtTheEnd = (phase: Revealing, skulls: number) =>
  typeof phase.revisiting !== "number" && !!phase.stories[skulls - 1]?.fate;

/** The reveal runs by itself. Whoever leads can hurry it, and from a seat hold it or go back. */
export function Pacer({ phase, view, seat, waits, skip, play }: Props & { phase: Revealing }) {
  const t = useText(TEXT);
  const { stories, held } = phase;
  const shown = phase.revisiting ?? stories.length - 1;
  const next = () => waits[0] && skip(waits[0].id);
  const steering = seat !== null && (
    <>
      <IconButton
        kind="secondary"
        icon="back"
        label={t.goBack}
        unavailable={shown === 0 && t.firstSkull}
        onClick={() => play({ type: "go_back" })}
      />
      <IconButton
        kind="secondary"
        icon={held ? "play" : "pause"}
        label={held ? t.letItRun : t.hold}
        onClick={() => play({ type: "hold", held: !held })}
      />
    </>
  );

  // Hosts tap Next with their eyes on the TV. The way out stands clear of Next's place, and of
  // the buttons that follow the game, so that one tap too many finds nothing under it.
  if (isAtTheEnd(phase, view.circle.length)) {
    return (
      <ActionBar key="last" class="pacer last-bar">
        {steering}
        <Button kind="primary" onClick={next}>
          {t.seeResult}
        </Button>
        <p class="stack center muted">
          <Candle size="3rem" />
          {t.lastSkull}
        </p>
      </ActionBar>
    );
  }
  return (
    <ActionBar class="pacer">
      {steering}
      <Button
        kind="primary"
        // Words stay on the screen, so a host may hurry through them, but not past a verdict.
        question={`${shown}:${stories[shown]?.fate ? "verdict" : "words"}`}
        onClick={next}
      >
        {t.next}
      </Button>
    </ActionBar>
  );
}
