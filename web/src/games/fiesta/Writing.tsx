import { useState } from "preact/hooks";
import { Meaning } from "../../gloss";
import { useText } from "../../i18n";
import { wording } from "../../net/refusals";
import { useDraft } from "../../state";
import { ActionBar, Button, cx, Garland, Hint, Icon, SendForm, Skull } from "../../ui";
import type { Refusal } from "../contract";
import { Ideas } from "./Ideas";
import { CharacterCard, Crowd, Demand, Demands, WordSkull } from "./pieces";
import type { Props } from "./props";
import { playedIn } from "./reading";
import { TEXT } from "./text";
import type { Slate, Write, Writing } from "./types.gen";

type WritingProps = Props & { phase: Writing };

export function WritingTable(props: WritingProps) {
  const t = useText(TEXT);
  const { phase, view, seats, waits, replay } = props;
  const [changing, setChanging] = useDraft<number | null>(`changing:${phase.tooth}`, null);
  const index = changing ?? phase.slates.findIndex((slate) => slate.word === null);
  const slate = phase.slates[index];
  if (slate && !replay) {
    return <Quill {...props} slate={slate} index={index} onDone={() => setChanging(null)} />;
  }
  const constraint = view.constraints[phase.tooth];
  return (
    <div class="fiesta stack center">
      <Progress {...props} />
      {constraint && <Demand constraint={constraint} />}
      <Demands constraints={view.constraints} after={phase.tooth} />
      {!phase.slates.length && (
        <p class="fiesta-lead">{phase.tooth ? t.theyAnswer : t.theyBegin}</p>
      )}
      {replay && phase.slates.map((each, n) => <Prompt key={n} slate={each} />)}
      {replay && phase.slates.some(({ word }) => word !== null) && <Icon name="down" />}
      <div class="slates">
        {phase.slates.map(
          ({ word }, n) =>
            word !== null && (
              <div key={n} class="stack center">
                <WordSkull word={word} class="pop" />
                {!replay && (
                  <Button small icon="edit" onClick={() => setChanging(n)}>
                    {t.change(word)}
                  </Button>
                )}
              </div>
            ),
        )}
      </div>
      {!replay && (
        <Crowd
          seats={seats}
          waits={waits}
          large={!phase.slates.length}
          holding={props.tv ? (phase.tooth ? "passed" : "dealt") : undefined}
        />
      )}
      {phase.slates.length > 0 && !replay && <p class="muted">{t.written}</p>}
    </div>
  );
}

/** A tooth for each word of the chain. */
function Progress({ phase, view }: WritingProps) {
  const t = useText(TEXT);
  return (
    <h2 class="teeth-progress">
      <span class="own-colours" aria-hidden="true">
        {Array.from({ length: view.teeth }, (_, tooth) => (
          <i key={tooth} class={cx(tooth <= phase.tooth && "cut")} />
        ))}
      </span>
      {t.wordOf(phase.tooth + 1, view.teeth)}
    </h2>
  );
}

function Prompt({ slate, lang }: { slate: Slate; lang?: string }) {
  return slate.character ? (
    <div key={slate.character.name} class="haunted dealt" lang={lang}>
      <Garland>
        <Skull />
      </Garland>
      <CharacterCard card={slate.character} />
    </div>
  ) : (
    <WordSkull key={slate.received} word={slate.received ?? ""} lang={lang} class="passed" />
  );
}

interface QuillProps extends WritingProps {
  slate: Slate;
  index: number;
  onDone: () => void;
}

function Quill(props: QuillProps) {
  const t = useText(TEXT);
  const { view, phase, slate, index, waits, assisted, play, onDone } = props;
  const [typing, setTyping] = useState(false);
  const picking = assisted && !typing;
  // The field stays put through swaps and from one skull to the next, so that the keyboard does
  // not drop. What was typed, and what the referee said of it, belong to one question only.
  const question = `word:${phase.tooth}:${index}:${slate.character?.name ?? ""}`;
  const [refusal, setRefusal] = useState<{ question: string; word: string; why: Refusal } | null>(
    null,
  );
  const refused = refusal?.question === question ? refusal : null;
  const constraint = view.constraints[phase.tooth];
  const [wait] = waits;

  async function write(move: Omit<Write, "type">) {
    const why = await play(
      { type: "write", slate: index, ...move },
      { wait: wait?.id, quiet: true },
    );
    setRefusal(why && { question, word: move.word, why });
    if (!why) onDone();
    return !why;
  }

  return (
    <>
      <div
        class={cx(
          "fiesta stack center",
          (constraint || picking) && "constrained",
          picking && "picking",
        )}
      >
        {picking ? null : phase.tooth ? (
          <Hint id="fiesta.next">{t.nextHint}</Hint>
        ) : (
          <Hint id="fiesta.first">{t.firstHint}</Hint>
        )}
        <Progress {...props} />
        {phase.slates.length > 1 && (
          <p class="muted quill-count">{t.skullOf(index + 1, phase.slates.length)}</p>
        )}
        <div class="prompt" aria-live="polite">
          <Prompt slate={slate} lang={playedIn(props)} />
        </div>
        {slate.received && <Meaning word={slate.received} />}
        {slate.can_swap && (
          <Button
            small
            kind="quiet"
            icon="swap"
            onClick={() => play({ type: "swap", slate: index }, { wait: wait?.id })}
          >
            {(slate.character?.person ? t.family : t.usual).swap}
          </Button>
        )}
        {slate.word !== null && (
          <Button small kind="quiet" icon="check" onClick={onDone}>
            {t.keepWord}
          </Button>
        )}
        {picking ? (
          constraint && <Demand constraint={constraint} />
        ) : (
          <Demands constraints={view.constraints} after={phase.tooth} />
        )}
      </div>
      {picking ? (
        <Ideas
          key={question}
          {...props}
          slate={index}
          onWrite={(word) => write({ word })}
          onType={() => setTyping(true)}
        />
      ) : (
        <ActionBar>
          {constraint && <Demand constraint={constraint} />}
          <SendForm
            label={phase.tooth ? t.nextPrompt : t.firstPrompt}
            action={t.write}
            lang={playedIn(props)}
            autocapitalize="none"
            autoFocus={matchMedia("(pointer: fine)").matches}
            draft={question}
            sendAt={wait?.sendBy}
            limit={30}
            error={refused && wording(t.refusals, refused.why)}
            onInput={() => setRefusal(null)}
            onSend={(word, hurried) => write({ word, hurried })}
          />
          {!!refused?.why.details.may_insist && (
            <Button small onClick={() => write({ word: refused.word, insist: true })}>
              {t.insist(refused.word)}
            </Button>
          )}
        </ActionBar>
      )}
    </>
  );
}
