import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { wording } from "../../net/refusals";
import { ActionBar, Button, cx, Garland, Hint, Icon, SendForm, Skull } from "../../ui";
import type { Refusal } from "../contract";
import { CharacterCard, Crowd, Demand, WordSkull } from "./pieces";
import type { Props } from "./props";
import { TEXT } from "./text";
import type { Slate, Writing } from "./types.gen";
import { refusals } from "./wording";

type WritingProps = Props & { phase: Writing };

export function WritingTable(props: WritingProps) {
  const t = useText(TEXT);
  const { phase, view, seats, waits, replay } = props;
  const [changing, setChanging] = useState<number | null>(null);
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
      {!phase.slates.length && <p class="fiesta-lead">{phase.tooth ? t.tvNext : t.tvFirst}</p>}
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
      {!replay && <Crowd seats={seats} waits={waits} large={!phase.slates.length} />}
      {phase.slates.length > 0 && !replay && <p class="muted">{t.written}</p>}
      {props.tv && <Garland size="4.5rem" />}
    </div>
  );
}

/** A tooth for each word of the chain. */
function Progress({ phase, view }: WritingProps) {
  const t = useText(TEXT);
  return (
    <h2 class="teeth-progress">
      <span aria-hidden="true">
        {Array.from({ length: view.teeth }, (_, tooth) => (
          <i key={tooth} class={cx(tooth <= phase.tooth && "cut")} />
        ))}
      </span>
      {t.wordOf(phase.tooth + 1, view.teeth)}
    </h2>
  );
}

function Prompt({ slate }: { slate: Slate }) {
  return slate.character ? (
    <div key={slate.character.name} class="haunted dealt">
      <Garland>
        <Skull />
      </Garland>
      <CharacterCard card={slate.character} />
    </div>
  ) : (
    <WordSkull key={slate.received} word={slate.received ?? ""} class="passed" />
  );
}

interface QuillProps extends WritingProps {
  slate: Slate;
  index: number;
  onDone: () => void;
}

function Quill(props: QuillProps) {
  const t = useText(TEXT);
  const { view, phase, slate, index, language, waits, play, onDone } = props;
  const [refused, setRefused] = useState<{ word: string; why: Refusal } | null>(null);
  // The field stays put from one skull to the next, so that the keyboard does not drop.
  const [draft, setDraft] = useState("");
  const constraint = view.constraints[phase.tooth];
  const wait = waits[0]?.id;

  async function write(word: string, insist = false) {
    const why = await play({ type: "write", word, slate: index, insist }, { wait, quiet: true });
    setRefused(why && { word, why });
    if (why) return false;
    setDraft("");
    onDone();
  }

  function edit(text: string) {
    setDraft(text);
    setRefused(null);
  }

  return (
    <>
      <div class="fiesta stack center">
        {phase.tooth ? (
          <Hint id="fiesta.next">{t.nextHint}</Hint>
        ) : (
          <Hint id="fiesta.first">{t.firstHint}</Hint>
        )}
        <Progress {...props} />
        {phase.slates.length > 1 && (
          <p class="muted quill-count">{t.skullOf(index + 1, phase.slates.length)}</p>
        )}
        <div class="prompt" aria-live="polite">
          <Prompt slate={slate} />
        </div>
        {slate.can_swap && (
          <Button
            small
            kind="quiet"
            icon="swap"
            onClick={() => play({ type: "swap", slate: index }, { wait })}
          >
            {t.swap}
          </Button>
        )}
        {slate.word !== null && (
          <Button small kind="quiet" icon="check" onClick={onDone}>
            {t.keepWord}
          </Button>
        )}
      </div>
      <ActionBar>
        {constraint && <Demand constraint={constraint} />}
        <SendForm
          label={phase.tooth ? t.nextPrompt : t.firstPrompt}
          action={t.write}
          lang={language}
          autocapitalize="none"
          autoFocus={matchMedia("(pointer: fine)").matches}
          value={draft}
          limit={30}
          error={refused && wording(refusals(), refused.why)}
          onInput={edit}
          onSend={write}
        />
        {!!refused?.why.details.may_insist && (
          <Button small onClick={() => write(refused.word, true)}>
            {t.insist(refused.word)}
          </Button>
        )}
      </ActionBar>
    </>
  );
}
