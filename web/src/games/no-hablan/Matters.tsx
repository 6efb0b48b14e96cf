/** Open calls and questions. Whoever they wait for gets the buttons. */

import { useText } from "../../i18n";
import { Button, Countdown, cx, Skull } from "../../ui";
import { Quoted } from "./pieces";
import { nameOf, type Props, waitFor } from "./props";
import { SeatButtons } from "./SeatButtons";
import { TEXT } from "./text";
import type { Call, Question } from "./types.gen";
import { accusation, quoted } from "./wording";

type Open = Call | Question;

const isCall = (matter: Open): matter is Call => "phase" in matter;

const awaits = (matter: Open, seat: number | null) =>
  isCall(matter) ? matter.awaited.includes(seat ?? -1) : matter.to === seat;

/** This seat's own come first. Other people's written questions are plain from the chat. */
export function mattersFor({ view, seat }: Props): Open[] {
  const aloud = ({ to }: Question) => view.house.talk !== "typed" && !view.house.players[to]?.bot;
  const open = [...view.calls, ...view.questions.filter((it) => it.to === seat || aloud(it))];
  return open.sort((a, b) => Number(awaits(b, seat)) - Number(awaits(a, seat)));
}

export function Matter(props: Props & { matter: Open }) {
  const { seats, seat, replay, matter } = props;
  const mine = awaits(matter, seat) && !replay;
  const wait = waitFor(props, `${isCall(matter) ? "call" : "question"}:${matter.id}`);
  const about = isCall(matter) ? matter.phase !== "blame" && matter.suspects[0] : matter.asker;
  return (
    <div class={cx("nh-matter rise", mine && "nh-matter-mine")}>
      <Skull n={about === false ? null : seats[about ?? -1]?.skull} />
      <p class="user-text">
        {isCall(matter) ? (
          <Charge {...props} call={matter} />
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

function Charge(props: Props & { call: Call }) {
  const t = useText(TEXT);
  const { call, seat } = props;
  const [accused] = call.suspects;
  const word = call.word?.card ?? null;
  const caller = call.caller ?? call.blamer;
  const by = caller === null ? null : nameOf(props, caller);
  const headline = () => {
    if (call.phase === "blame") return t.whoSaid(word ? quoted(word) : "");
    if (call.phase === "vote") return t.motion(nameOf(props, accused), accusation(word));
    if (accused === seat) return t.accusesYou(by, accusation(word, t.yourDeeds));
    return t.accuses(by, nameOf(props, accused), accusation(word));
  };
  return (
    <>
      <b>{headline()}</b>
      {call.quote && (
        <q class="nh-quote" lang={props.view.house.language}>
          <Quoted quote={call.quote} />
        </q>
      )}
      {call.ayes + call.noes > 0 && <span class="muted">{t.votes(call.ayes, call.noes)}</span>}
    </>
  );
}

function Verdicts(props: Props & { call: Call }) {
  const t = useText(TEXT);
  const { call, play } = props;
  if (call.phase === "blame") {
    const blame = (speaker: number | null) => play({ type: "blame", call: call.id, speaker });
    return (
      <div class="nh-matter-actions">
        <SeatButtons {...props} shown={call.suspects} onPick={blame} />
        <Button small onClick={() => blame(null)}>
          {t.nobody}
        </Button>
      </div>
    );
  }
  const type = call.phase === "plea" ? "plead" : "vote";
  const [yes, no] = t.verdicts[type];
  return (
    <div class="nh-matter-actions">
      <Button small onClick={() => play({ type, call: call.id, guilty: true })}>
        {yes}
      </Button>
      <Button small onClick={() => play({ type, call: call.id, guilty: false })}>
        {no}
      </Button>
    </div>
  );
}

function Asked(props: Props & { question: Question }) {
  const t = useText(TEXT);
  const { view, seat, question } = props;
  const asker = nameOf(props, question.asker);
  const mine = question.to === seat;
  return (
    <>
      <b>{mine ? t.asksYou(asker) : t.asks(asker, nameOf(props, question.to))}</b>
      {question.text && <bdi lang={view.house.language}>{question.text}</bdi>}
      {mine && !view.you?.can_say && <span class="muted">{t.answerAloud}</span>}
    </>
  );
}

function Replies({ view: { you }, question: { to }, play }: Props & { question: Question }) {
  const t = useText(TEXT);
  const mayCall = you?.catches.some(({ word, speakers }) => !word && speakers.includes(to));
  if (!you || you.can_say || (to !== you.seat && !mayCall)) return null;
  return (
    <div class="nh-matter-actions">
      {mayCall ? (
        <Button small onClick={() => play({ type: "accuse", speaker: to })}>
          {t.callSilence}
        </Button>
      ) : (
        <Button small kind="primary" onClick={() => play({ type: "reply" })}>
          {t.answered}
        </Button>
      )}
    </div>
  );
}
