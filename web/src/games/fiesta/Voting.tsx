import { Meaning } from "../../gloss";
import { useText } from "../../i18n";
import { ActionBar, Button, Hint } from "../../ui";
import { Notes } from "./Notes";
import { CharacterCard, Crowd, Demands, WordSkull } from "./pieces";
import type { Props } from "./props";
import { playedIn } from "./reading";
import { Tally } from "./Tally";
import { TEXT } from "./text";
import type { Voting } from "./types.gen";

export function VotingTable(props: Props & { phase: Voting }) {
  const t = useText(TEXT);
  const { view, phase, seats, waits, assisted, replay, play } = props;
  const { word = "", stack = [] } = view.circle[phase.skull] ?? {};
  const [wait] = waits;
  const decider = seats[wait?.seats[0] ?? -1];
  const answers = [false, true].map((keep) => (
    <Button
      key={String(keep)}
      kind={!phase.tied && phase.vote === keep ? "primary" : "secondary"}
      icon={keep ? "check" : "close"}
      aria-pressed={phase.tied ? undefined : phase.vote === keep}
      onClick={() => play({ type: phase.tied ? "break_tie" : "vote", keep }, { wait: wait?.id })}
    >
      {keep ? t.yes : t.no}
    </Button>
  ));
  return (
    <>
      <div class="fiesta voting stack center">
        {!phase.tied && <Tally view={view} seats={seats} />}
        {phase.tied && decider && (
          <p class="tie fiesta-lead highlight user-text">
            {phase.can_break_tie && !replay ? t.yourTie : t.tie(decider.name)}
          </p>
        )}
        <h2 class="user-text">{t.question(phase.card.name, word)}</h2>
        {/* Breaking a tie is final, so it is asked far from where the vote was just cast. */}
        {phase.can_break_tie && !replay && <div class="tie-answers">{answers}</div>}
        <div class="ballot" key={view.ballots.length}>
          <WordSkull word={word} lang={playedIn(props)} class="pop" />
          <CharacterCard card={phase.card} class="turned character-slim" />
        </div>
        <Meaning word={word} />
        <p class="muted small">{t.beneath(stack.length - 1)}</p>
        {phase.can_vote && !replay && <Hint id="fiesta.vote">{t.voteHint}</Hint>}
        {(!replay || phase.tied) && <Crowd seats={seats} waits={waits} votes={phase.tied} />}
        <Demands constraints={view.constraints} />
        {assisted && <Notes notes={view.notes} />}
      </div>
      {phase.can_vote && !replay && <ActionBar>{answers}</ActionBar>}
    </>
  );
}
