/** Open calls and questions. Whoever they wait for gets the buttons. */

import { useText } from "../../i18n";
import { Button, Countdown, cx, Skull } from "../../ui";
import { Quoted } from "./pieces";
import { nameOf, type Props, waitFor } from "./props";
import { SeatButtons } from "./SeatButtons";
import { TEXT } from "./text";
import type { Call, Move, Question, View } from "./types.gen";
import { accusation, quoted } from "./wording";

type Open = Call | Question;

/** `answer` sends a move, and names the button that was tapped for it. */
type Answering = Props & { answer?: (move: Move, label: string) => void };

const isCall = (matter: Open): matter is Call => "phase" in matter;

/** Older replays have none. */
const unanswered = (view: View) => view.unanswered ?? [];

const isOverdue = (view: View, matter: Open) => unanswered(view).some(({ id }) => id === matter.id);

/** It changes whenever the matter asks something new. */
export const stepOf = (view: View, matter: Open): string =>
  `${matter.id}/${isCall(matter) ? matter.phase : isOverdue(view, matter)}`;

export function isMine({ view, seat }: Props, matter: Open): boolean {
  if (isCall(matter)) return matter.awaited.includes(seat ?? -1);
  return matter.to === seat || Boolean(view.you?.forgivable?.includes(matter.id));
}

/** This seat's own come first. Other people's written questions are plain from the chat. */
export function mattersFor(props: Props): Open[] {
  const { view } = props;
  const aloud = ({ to }: Question) => view.house.talk !== "typed" && !view.house.players[to]?.bot;
  const questions = [...view.questions, ...unanswered(view)];
  const open = [...view.calls, ...questions.filter((it) => isMine(props, it) || aloud(it))];
  const own = open.filter((matter) => isMine(props, matter));
  return [...own, ...open.filter((matter) => !own.includes(matter))];
}

export function Matter(props: Answering & { matter: Open }) {
  const { seats, replay, matter } = props;
  const mine = isMine(props, matter) && !replay;
  const wait = waitFor(props, `${isCall(matter) ? "call" : "question"}:${matter.id}`);
  const about = isCall(matter) ? matter.phase !== "blame" && matter.suspects[0] : matter.asker;
  return (
    <div class={cx("nh-matter rise", mine && "nh-matter-mine")}>
      <Skull n={about === false ? null : seats[about ?? -1]?.skull} />
      <p class="user-text">
        {isCall(matter) ? (
          <Charge {...props} call={matter} held={!replay && !wait?.endsAt} />
        ) : (
          <Asked {...props} question={matter} />
        )}
      </p>
      {wait?.endsAt && wait.seconds && (
        <Countdown endsAt={wait.endsAt} seconds={wait.seconds} size="1.8em" />
      )}
      {isCall(matter)
        ? mine && <Verdicts {...props} call={matter} />
        : !replay && <Replies {...props} question={matter} />}
    </div>
  );
}

function Charge(props: Props & { call: Call; held: boolean }) {
  const t = useText(TEXT);
  const { call, seat, held } = props;
  const [accused] = call.suspects;
  const name = nameOf(props, accused);
  const word = call.word?.card ?? null;
  const caller = call.caller ?? call.blamer;
  const by = caller === null ? null : nameOf(props, caller);
  const headline = () => {
    if (call.phase === "blame") return t.whoSaid(word ? quoted(word) : "");
    if (call.no_jury && isMine(props, call)) return t.yourLastWord(name, accusation(word));
    if (accused === seat) return t.accusesYou(by, accusation(word, t.yourDeeds));
    if (call.phase === "vote" && !call.no_jury) return t.motion(name, accusation(word));
    return t.accuses(by, name, accusation(word));
  };
  const aside = () => {
    if (call.ayes + call.noes > 0) return t.votes(call.ayes, call.noes);
    if (isMine(props, call)) return null;
    if (call.no_jury) return t.lastWord(nameOf(props, call.awaited[0]));
    if (call.phase === "vote") return accused === seat && t.othersVote;
    return held && call.phase === "plea" && t.clockWaits(name);
  };
  return (
    <>
      <b>{headline()}</b>
      {call.quote && (
        <q class="nh-quote" lang={props.view.house.language} translate={false}>
          <Quoted quote={call.quote} />
        </q>
      )}
      <span class="muted">{aside()}</span>
    </>
  );
}

function Answer(props: Answering & { move: Move; label: string; primary?: boolean }) {
  const { answer, move, label, primary } = props;
  return (
    <Button small kind={primary ? "primary" : "secondary"} onClick={() => answer?.(move, label)}>
      {label}
    </Button>
  );
}

function Verdicts(props: Answering & { call: Call }) {
  const t = useText(TEXT);
  const { call, answer } = props;
  if (call.phase === "blame") {
    const blame = (speaker: number | null): Move => ({ type: "blame", call: call.id, speaker });
    return (
      <div class="nh-matter-actions">
        <SeatButtons
          {...props}
          shown={call.suspects}
          onPick={(seat) => answer?.(blame(seat), nameOf(props, seat))}
        />
        <Answer {...props} move={blame(null)} label={t.nobody} />
      </div>
    );
  }
  const type = call.phase === "plea" ? "plead" : "vote";
  const [yes = "", no = ""] = t.verdicts[call.no_jury ? "lastWord" : call.phase];
  return (
    <div class="nh-matter-actions">
      <Answer {...props} move={{ type, call: call.id, guilty: true }} label={yes} />
      <Answer {...props} move={{ type, call: call.id, guilty: false }} label={no} />
    </div>
  );
}

function Asked(props: Props & { question: Question }) {
  const t = useText(TEXT);
  const { view, seat, question } = props;
  const [asker, asked] = [nameOf(props, question.asker), nameOf(props, question.to)];
  const mine = question.to === seat;
  const headline = () => {
    if (!isOverdue(view, question)) return mine ? t.asksYou(asker) : t.asks(asker, asked);
    return mine ? t.stillAsksYou(asker) : t.unanswered(asked, asker);
  };
  return (
    <>
      <b>{headline()}</b>
      {question.text && (
        <bdi lang={view.house.language} translate={false}>
          {question.text}
        </bdi>
      )}
      {mine && !view.you?.can_say && <span class="muted">{t.answerAloud}</span>}
    </>
  );
}

function Replies(props: Answering & { question: Question }) {
  const t = useText(TEXT);
  const { you } = props.view;
  const { id, to } = props.question;
  const mayCall = you?.catches.some(({ word, speakers }) => !word && speakers.includes(to));
  const mayForgive = you?.forgivable.includes(id);
  const mayReply = to === you?.seat && !you.can_say;
  if (!mayCall && !mayForgive && !mayReply) return null;
  return (
    <div class="nh-matter-actions">
      {mayReply && <Answer {...props} move={{ type: "reply" }} label={t.answered} primary />}
      {mayCall && (
        <Answer {...props} move={{ type: "accuse", speaker: to }} label={t.callSilence} />
      )}
      {mayForgive && (
        <Answer {...props} move={{ type: "forgive", question: id }} label={t.forgive} />
      )}
    </div>
  );
}
