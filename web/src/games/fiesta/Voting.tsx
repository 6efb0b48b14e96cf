import { useText } from "../../i18n";
import { ActionBar, Button, Hint } from "../../ui";
import { Notes } from "./Notes";
import { CharacterCard, Crowd, Demands, WordSkull } from "./pieces";
import type { Props } from "./props";
import { TEXT } from "./text";
import type { Voting } from "./types.gen";

export function VotingTable(props: Props & { phase: Voting }) {
  const t = useText(TEXT);
  const { view, phase, seats, waits, tv, replay, play } = props;
  const { word = "", stack = [] } = view.circle[phase.skull] ?? {};
  const [wait] = waits;
  const last = view.ballots.at(-1);
  const decider = seats[wait?.seats[0] ?? -1];
  const answer = (keep: boolean) => (
    <Button
      kind={!phase.tied && phase.vote === keep ? "primary" : "secondary"}
      icon={keep ? "check" : "close"}
      aria-pressed={phase.tied ? undefined : phase.vote === keep}
      onClick={() => play({ type: phase.tied ? "break_tie" : "vote", keep }, { wait: wait?.id })}
    >
      {keep ? t.yes : t.no}
    </Button>
  );
  return (
    <>
      <div class="fiesta stack center">
        {phase.can_vote && !replay && <Hint id="fiesta.vote">{t.voteHint}</Hint>}
        <h2 class="user-text">{t.question(phase.card.name, word)}</h2>
        <div class="ballot" key={view.ballots.length}>
          <WordSkull word={word} class="pop" />
          <CharacterCard card={phase.card} class="turned" />
        </div>
        <p class="muted small user-text">
          {t.beneath(stack.length - 1)}
          {last && <span class="last-vote">{t.lastVote(last.card.name, last.kept)}</span>}
        </p>
        {(!replay || phase.tied) && <Crowd seats={seats} waits={waits} votes={phase.tied} />}
        {phase.tied && decider && (
          <p class="tie fiesta-lead highlight user-text">
            {phase.can_break_tie ? t.yourTie : t.tie(decider.name)}
          </p>
        )}
        <Demands constraints={view.constraints} />
        {!tv && <Notes notes={view.notes} />}
      </div>
      {(phase.can_vote || phase.can_break_tie) && !replay && (
        <ActionBar>
          {answer(false)}
          {answer(true)}
        </ActionBar>
      )}
    </>
  );
}
