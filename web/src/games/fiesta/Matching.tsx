import { Meaning } from "../../gloss";
import { list, useText } from "../../i18n";
import { useDraft } from "../../state";
import { ActionBar, Button, cx, Hint, Icon, Pressable, useDeadline } from "../../ui";
import type { Sitter } from "../contract";
import { Notes } from "./Notes";
import { CardBack, CharacterCard, Crowd, Demands, WordSkull } from "./pieces";
import { isWatcher, type Props } from "./props";
import { playedIn } from "./reading";
import { TEXT } from "./text";
import type { Matching } from "./types.gen";

type MatchingProps = Props & { phase: Matching };

/**
 * A card cannot be taken back, so even a discard is picked first and played second. The next card
 * comes with nothing picked, and a stray tap on either button cannot play it.
 */
export function MatchingTable(props: MatchingProps) {
  const t = useText(TEXT);
  const { view, phase, seat, seats, waits, replay, play } = props;
  const { card } = phase;
  const [wait] = waits;
  const [choice, pick] = useDraft<number | "none" | null>(`pick:${phase.draw}`, null);
  const picked = card ? choice : null;
  const word = typeof picked === "number" && view.circle[picked]?.word;
  const playing = seat !== null && !replay;
  const tone = view.family ? t.family : t.usual;

  function lay() {
    if (picked === "none") play({ type: "discard" }, { wait: wait?.id });
    else if (picked !== null) play({ type: "place", skull: picked }, { wait: wait?.id });
  }
  useDeadline(wait?.sendBy, lay);

  return (
    <>
      <div class="fiesta matching stack">
        <div class="row spread hush-line">
          <h2 class="hush">
            <Icon name="mute" />
            {t.hush}
          </h2>
          {word && <Meaning word={word} compact />}
          <span class="muted small">{t.drawOf(phase.draw + 1, phase.draws)}</span>
        </div>
        {card && <CharacterCard key={card.name} card={card} class="dealt character-slim" />}
        {seat === null && (
          <p class="fiesta-lead">
            {tone.theyMatch} {isWatcher(props) && t.youGuessLater}
          </p>
        )}
        <div class="circle-room" style={{ "--rows": Math.ceil(view.circle.length / 2) }}>
          <ul class="circle plain-list" data-skulls={view.circle.length}>
            {view.circle.map(({ word, stack }, skull) => {
              const by = stack.flatMap((each) => seats[each] ?? []);
              const piece = (
                <WordSkull word={word} lang={playedIn(props)}>
                  {by.length > 0 && <Pile by={by} label={t.cardsBy(names(by))} />}
                </WordSkull>
              );
              return (
                <li key={skull} class="pop" style={{ "--skull": skull }}>
                  {playing ? (
                    <Pressable
                      repeats
                      class={cx(picked === skull && "picked")}
                      aria-pressed={picked === skull}
                      unavailable={!card && t.noCard}
                      onClick={() => pick(skull)}
                    >
                      {piece}
                    </Pressable>
                  ) : (
                    piece
                  )}
                </li>
              );
            })}
          </ul>
        </div>
        {playing && card && <Hint id="fiesta.match">{tone.matchHint}</Hint>}
        <Demands constraints={view.constraints} />
        <div class="row center circle-foot">
          {!card && !replay && <Crowd seats={seats} waits={waits} />}
          <Discards {...props} />
          {props.assisted && <Notes notes={view.notes} />}
        </div>
      </div>
      {playing && card && (
        <ActionBar class="lay-bar">
          <Button
            repeats
            class={cx(picked === "none" && "picked")}
            aria-pressed={picked === "none"}
            onClick={() => pick("none")}
          >
            {t.noneOfThem}
          </Button>
          <Button kind="primary" unavailable={picked === null && t.pickFirst} onClick={lay}>
            {picked === null ? t.pickSkull : picked === "none" ? tone.discard : t.lay}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

const names = (sitters: Sitter[]) => list(sitters.map(({ name }) => name));

/** A card that the clock or the host discarded wears nobody's skull. */
function Discards({ view, phase, seats }: MatchingProps) {
  const t = useText(TEXT);
  const { discards, skipped = [] } = phase;
  if (!discards.length) return null;
  const title = (view.family ? t.family : t.usual).discards;
  const by = discards.map((seat, n) => (skipped.includes(n) ? undefined : seats[seat]));
  const labels = by.map((sitter) => sitter?.name ?? t.unplayed);
  return (
    <p class="discards small muted">
      <span aria-hidden="true">{title}</span>
      <Pile by={by} label={`${title}: ${list(labels)}`} />
    </p>
  );
}

function Pile({ by, label }: { by: (Sitter | undefined)[]; label: string }) {
  return (
    <span class="pile" role="img" aria-label={label}>
      {by.map((sitter, depth) => (
        <CardBack key={depth} by={sitter} />
      ))}
    </span>
  );
}
