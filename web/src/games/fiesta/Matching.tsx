import { useState } from "preact/hooks";
import { list, useText } from "../../i18n";
import { ActionBar, Button, cx, Hint, Icon, Pressable } from "../../ui";
import type { Sitter } from "../contract";
import { Notes } from "./Notes";
import { CardBack, CharacterCard, Crowd, Demands, WordSkull } from "./pieces";
import type { Props } from "./props";
import { TEXT } from "./text";
import type { Matching, Move } from "./types.gen";

export function MatchingTable(props: Props & { phase: Matching }) {
  const t = useText(TEXT);
  const { view, phase, seat, seats, waits, replay } = props;
  const { card } = phase;
  const [choice, setChoice] = useState<{ draw: number; skull: number }>();
  const picked = card && choice?.draw === phase.draw ? choice.skull : null;
  const word = view.circle[picked ?? -1]?.word;
  const play = (move: Move) => props.play(move, { wait: waits[0]?.id });
  const playing = seat !== null && !replay;
  const by = (laid: number[]) => laid.flatMap((each) => seats[each] ?? []);
  return (
    <>
      <div class="fiesta stack">
        <div class="row spread hush-line">
          <h2 class="hush">
            <Icon name="mute" />
            {t.hush}
          </h2>
          <span class="muted small">{t.drawOf(phase.draw + 1, phase.draws)}</span>
        </div>
        {playing && card && <Hint id="fiesta.match">{t.matchHint}</Hint>}
        {card && <CharacterCard key={card.name} card={card} class="dealt character-slim in-hand" />}
        {seat === null && <p class="fiesta-lead">{t.tvMatch}</p>}
        <ul class="circle plain-list" data-skulls={view.circle.length}>
          {view.circle.map(({ word, stack }, skull) => {
            const piece = (
              <WordSkull word={word}>
                <Pile by={by(stack)} label={t.cardsBy} />
              </WordSkull>
            );
            return (
              <li key={skull} class="pop" style={{ "--skull": skull }}>
                {playing ? (
                  <Pressable
                    class={cx(picked === skull && "picked")}
                    aria-pressed={picked === skull}
                    unavailable={!card && t.noCard}
                    onClick={() => setChoice({ draw: phase.draw, skull })}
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
        <Demands constraints={view.constraints} />
        <div class="row center circle-foot">
          {!card && !replay && <Crowd seats={seats} waits={waits} />}
          {phase.discards.length > 0 && (
            <p class="discards small muted">
              <span aria-hidden="true">{t.discards}</span>
              <Pile by={by(phase.discards)} label={t.discardsBy} />
            </p>
          )}
          <Notes notes={view.notes} />
        </div>
      </div>
      {playing && card && (
        <ActionBar class="lay-bar">
          <Button onClick={() => play({ type: "discard" })}>{t.discard}</Button>
          <Button
            kind="primary"
            unavailable={picked === null && t.pickFirst}
            onClick={() => picked !== null && play({ type: "place", skull: picked })}
          >
            {word === undefined ? t.pickSkull : t.layOn(word)}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

function Pile({ by, label }: { by: Sitter[]; label: (names: string) => string }) {
  if (!by.length) return null;
  return (
    <span class="pile" role="img" aria-label={label(list(by.map(({ name }) => name)))}>
      {by.map((sitter, depth) => (
        <CardBack key={depth} by={sitter} />
      ))}
    </span>
  );
}
