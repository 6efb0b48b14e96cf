/** Top to bottom: the words, the players, the talk, and your cards under your thumb. */

import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { cx, Hint, Pressable, SendForm, Skull } from "../../ui";
import { Feed } from "./Feed";
import { sameCard } from "./faces";
import { Hand } from "./Hand";
import { Matter, mattersFor } from "./Matters";
import { Emblem, Heart, Track } from "./pieces";
import { nameOf, type PlayerProps, type Props } from "./props";
import { AskSheet, LONGEST_LINE, SeatSheet } from "./SeatSheet";
import { TEXT } from "./text";
import type { Card } from "./types.gen";
import { WordStrip } from "./WordStrip";

const ONE_ROW = 4;

export function Phone(props: Props) {
  const { view, replay } = props;
  const { you } = view;
  const [opened, setOpened] = useState<number | "ask" | null>(null);
  const close = () => setOpened(null);
  const [matter] = mattersFor(props);
  const [picked, setPicked] = useState<Card | null>(null);
  const offer = you?.hand.find(({ card }) => picked && sameCard(card, picked));
  if (picked && !offer) setPicked(null);
  const seats = view.order.length;
  return (
    <div class={cx("nh-phone", offer && "nh-picking")}>
      <WordStrip {...props} />
      <ol
        class={cx("nh-seats plain-list", seats > ONE_ROW && "nh-crowd")}
        style={{ "--across": seats > ONE_ROW ? Math.ceil(seats / 2) : seats }}
      >
        {view.order.map((seat) => (
          <li key={seat}>
            <SeatToken {...props} whose={seat} onClick={() => setOpened(seat)} />
          </li>
        ))}
      </ol>
      <Feed {...props}>{you && !replay && !matter && <FirstHint {...props} you={you} />}</Feed>
      {(you || matter) && (
        <div class="nh-dock">
          {matter && <Matter key={matter.id} {...props} matter={matter} />}
          {you && !replay && view.house.talk === "typed" && <Composer {...props} you={you} />}
          {you && (
            <Hand
              {...props}
              you={you}
              offer={offer}
              onPick={setPicked}
              onAsk={() => setOpened("ask")}
            />
          )}
        </div>
      )}
      {opened === "ask" && you && <AskSheet {...props} you={you} onClose={close} />}
      {typeof opened === "number" && <SeatSheet {...props} whose={opened} onClose={close} />}
    </div>
  );
}

function SeatToken(props: Props & { whose: number; onClick: () => void }) {
  const t = useText(TEXT);
  const { view, seats, seat, whose, onClick } = props;
  const lives = view.lives[whose] ?? 0;
  return (
    <Pressable
      class={cx("nh-token", view.turn === whose && "nh-in-turn", whose === seat && "nh-own")}
      data-seat={whose}
      aria-haspopup="dialog"
      aria-current={view.turn === whose}
      onClick={onClick}
    >
      <bdi class="nh-token-name">{whose === seat ? t.you : nameOf(props, whose)}</bdi>
      <span class="nh-token-face">
        <Skull n={seats[whose]?.skull} />
        <span key={lives} class="pop" aria-hidden="true">
          <Heart>{lives}</Heart>
        </span>
        {view.marked.includes(whose) && <Emblem kind="mazazo" label={t.marked} />}
      </span>
      <Track lives={lives} />
    </Pressable>
  );
}

function Composer({ view, you, play }: PlayerProps) {
  const t = useText(TEXT);
  const asked = view.questions.some(({ to }) => to === you.seat);
  return (
    <SendForm
      class="nh-composer"
      label={t.say}
      hideLabel
      placeholder={asked ? t.answerHere : t.sayHere}
      lang={view.house.language}
      limit={LONGEST_LINE}
      onSend={async (text) => !(await play({ type: "say", text }))}
    />
  );
}

/** The one hint that fits this moment. */
function FirstHint({ view, you }: PlayerProps) {
  const { hints } = useText(TEXT);
  const id = (() => {
    if (you.can_wave) return "window";
    if (you.draws.length) return "draw";
    if (you.can_pass) return "play";
    if (you.catches.some(({ word }) => word !== null)) return "catch";
    if (you.avoid.length) return view.house.talk === "typed" ? "typed" : "avoid";
    return "interrupt";
  })();
  return (
    <Hint key={id} id={`no-hablan.${id}`}>
      {hints[id]}
    </Hint>
  );
}
