/** Top to bottom: the words, the players, the talk, and your cards under your thumb. */

import { useEffect, useState } from "preact/hooks";
import { useLanguage, useText } from "../../i18n";
import { useDraft } from "../../state";
import { cx, dismissToast, Hint, Pressable, Skull } from "../../ui";
import { useEvents } from "../contract";
import { Dock } from "./Dock";
import { Feed } from "./Feed";
import { heldAs } from "./Hand";
import { mattersFor } from "./Matters";
import { Emblem, Heart, Track } from "./pieces";
import { isInTurn, nameOf, type PlayerProps, type Props } from "./props";
import { AskSheet, SeatSheet } from "./SeatSheet";
import { TEXT } from "./text";
import { WordStrip } from "./WordStrip";

const ONE_ROW = 4;

export function Phone(props: Props) {
  const { view, seat, log, replay } = props;
  const { you } = view;
  const [opened, setOpened] = useDraft<number | "ask" | null>("sheet", null);
  const close = () => setOpened(null);
  const [matter] = mattersFor(props);
  const [writing, setWriting] = useState(false);
  const [picked, setPicked] = useDraft<string | null>("card", null);
  const offer = you?.hand.find((_, n) => heldAs(you.hand, n) === picked);
  useEffect(() => (picked && !offer ? setPicked(null) : undefined), [picked, offer]);
  useEvents(log, (events) => {
    // Whatever was picked or refused before a Body swap was about other cards and other lives.
    for (const event of events) {
      if (event.type !== "swapped") continue;
      dismissToast();
      if (event.seats.includes(seat ?? -1)) setPicked(null);
    }
  });
  useOwnLanguage(props);
  const seats = view.order.length;
  return (
    <div
      class={cx("nh-phone", offer && "nh-picking", matter && "nh-pressed", writing && "nh-typing")}
    >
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
      <Dock
        {...props}
        offer={offer}
        onPick={setPicked}
        onAsk={() => setOpened("ask")}
        onWriting={setWriting}
      />
      {opened === "ask" && you && <AskSheet {...props} you={you} onClose={close} />}
      {typeof opened === "number" && <SeatSheet {...props} whose={opened} onClose={close} />}
    </div>
  );
}

/** At a table with two languages, bots speak to each guest in the language of their phone. */
function useOwnLanguage({ view: { house, languages, you }, replay, play }: Props) {
  const language = useLanguage();
  useEffect(() => {
    if (!house.bilingual || !you || replay || languages[you.seat] === language) return;
    play({ type: "prefer", language }, { quiet: true });
  }, [language, you?.seat]);
}

function SeatToken(props: Props & { whose: number; onClick: () => void }) {
  const t = useText(TEXT);
  const { view, seats, seat, whose, onClick } = props;
  const lives = view.lives[whose] ?? 0;
  const inTurn = isInTurn(view, whose);
  return (
    <Pressable
      class={cx("nh-token", inTurn && "nh-in-turn", whose === seat && "nh-own")}
      data-seat={whose}
      aria-haspopup="dialog"
      aria-current={inTurn}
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

/** The one hint that fits this moment. */
function FirstHint({ view, you }: PlayerProps) {
  const { hints } = useText(TEXT);
  const id = (() => {
    if (view.house.real_cards && !view.words.length) return "ledger";
    if (you.can_wave) return "window";
    if (you.draws.length) return "draw";
    if (you.can_pass) return "play";
    if (you.catches.some(({ word }) => word !== null)) return "catch";
    if (you.avoid.length) return view.house.talk === "typed" ? "typed" : "avoid";
    return view.house.real_cards ? "ledger" : "interrupt";
  })();
  return (
    <Hint key={id} id={`no-hablan.${id}`}>
      {hints[id]}
    </Hint>
  );
}
