/** The foot of a phone: the call or question at hand, a line to write, and your cards. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { useRoom } from "../../net/context";
import { Icon, SendForm, useQuestion } from "../../ui";
import { Hand, type Picking } from "./Hand";
import { Ledger } from "./Ledger";
import { isMine, Matter, mattersFor, stepOf } from "./Matters";
import { type PlayerProps, type Props, waitFor } from "./props";
import { LONGEST_LINE } from "./SeatSheet";
import { SuggestedLine } from "./Suggested";
import { TEXT } from "./text";
import type { Move } from "./types.gen";

interface DockProps extends Props, Picking {
  onAsk: () => void;
  onWriting: (writing: boolean) => void;
}

export function Dock(props: DockProps) {
  const { view, replay, assisted } = props;
  const { you } = view;
  const [matter] = mattersFor(props);
  if (!you && !matter) return null;
  // With the helping hand, a call or a question is the one thing to do.
  const isBusy = assisted && matter && isMine(props, matter) && !you?.can_wave;
  const Cards = view.house.real_cards ? Ledger : Hand;
  const writes = !replay && view.house.talk === "typed";
  return (
    <div class="nh-dock">
      <FirstMatter {...props} />
      {you && writes && <Composer {...props} you={you} />}
      {you && !isBusy && !(replay && view.house.real_cards) && <Cards {...props} you={you} />}
    </div>
  );
}

/**
 * When several wait for one player, the next one's buttons must not appear under their thumb.
 * So every other answer stays in the place of its button, and lifts the next matter by a row.
 */
function FirstMatter(props: Props) {
  const t = useText(TEXT);
  const [matter] = mattersFor(props);
  const step = matter && isMine(props, matter) ? stepOf(props.view, matter) : null;
  const [given, setGiven] = useState<{ to: string | null; label: string; lifted: boolean }>();
  const lifted = Boolean(step && given && given.lifted === (given.to === step));
  useEffect(() => (step ? undefined : setGiven(undefined)), [step]);
  function answer(move: Move, label: string) {
    setGiven({ to: step, label, lifted });
    props.play(move);
  }
  if (!matter) return null;
  return (
    <>
      {step && <NewQuestion step={step} />}
      <Matter key={matter.id} {...props} matter={matter} answer={answer} />
      {lifted && (
        <p class="nh-given muted small user-text">
          <Icon name="check" />
          {t.youAnswered(given?.label ?? "")}
        </p>
      )}
    </>
  );
}

/** Someone else's move can put a new matter here, under a wait that was already open. */
function NewQuestion({ step }: { step: string }) {
  useQuestion(step);
  useLayoutEffect(() => document.querySelector(".nh-dock")?.scrollTo(0, 0), [step]);
  return null;
}

function Composer(props: PlayerProps & Pick<DockProps, "onWriting">) {
  const t = useText(TEXT);
  const { view, you, play, onWriting } = props;
  const { timers } = useRoom().room.settings;
  const question = view.questions.find(({ to }) => to === you.seat);
  const say = async (text: string) => !(await play({ type: "say", text }));
  if (you.suggestions) {
    const { answers } = you.suggestions;
    return answers.length ? (
      <SuggestedLine {...props} lines={answers} action={t.sayIt} onPick={say} />
    ) : null;
  }
  // With timers off a late answer costs nothing, and half a line might hold a slip.
  const sendAt = question && timers ? waitFor(props, `question:${question.id}`)?.sendBy : undefined;
  return (
    <div class="nh-writing" onFocusIn={() => onWriting(true)} onFocusOut={() => onWriting(false)}>
      <SendForm
        class="nh-composer"
        label={t.say}
        hideLabel
        placeholder={question ? t.answerHere : t.sayHere}
        lang={view.house.language}
        limit={LONGEST_LINE}
        draft="line"
        sendAt={sendAt}
        onSend={say}
      />
    </div>
  );
}
