/** The talk and the cards, in the order in which they happened. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useLanguage, useText } from "../../i18n";
import { cx, Lines, Skull, skullColour } from "../../ui";
import type { Entry } from "../contract";
import { Emblem, Heart, Quoted } from "./pieces";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";
import type { Event, Line } from "./types.gen";
import { changeOf, describe, signed } from "./wording";

/** The seats already show these. */
const PLAIN_TO_SEE = new Set<Event["type"]>(["turn_began", "drew", "reshuffled"]);

const FIT_A_TV = 9;
/** Earlier ones are in the room's log. */
const KEPT_ON_A_PHONE = 150;

export function Feed(props: Props & { children?: ComponentChildren }) {
  const t = useText(TEXT);
  const { log, tv, children } = props;
  const shown = log
    .filter(({ event }) => !PLAIN_TO_SEE.has(event.type))
    .slice(tv ? -FIT_A_TV : -KEPT_ON_A_PHONE);
  const list = (
    <ol class="plain-list">
      {shown.map((entry) => (
        <Happening key={entry.id} {...props} entry={entry} />
      ))}
    </ol>
  );
  return (
    <div class="nh-feed">
      {tv ? (
        list
      ) : (
        <Lines label={t.feed} newer={t.newer} last={shown[shown.length - 1]?.id}>
          {list}
        </Lines>
      )}
      {children}
    </div>
  );
}

/** The past does not change, so each entry is drawn once, however many steps follow. */
function Happening(props: Props & { entry: Entry<Event> }) {
  const { event, live } = props.entry;
  const language = useLanguage();
  return useMemo(
    () => (
      <li class={cx(live && "rise")}>
        {event.type === "spoke" ? (
          <Bubble {...props} line={event.line} />
        ) : (
          <Note {...props} event={event} />
        )}
      </li>
    ),
    [event, language, props.seats, props.seat],
  );
}

function Bubble(props: Props & { line: Line }) {
  const t = useText(TEXT);
  const { view, seats, seat, line } = props;
  const skull = seats[line.seat]?.skull ?? 0;
  const name = nameOf(props, line.seat);
  return (
    <div class={cx("nh-line", line.seat === seat && "nh-line-own")}>
      <Skull n={skull} />
      <p class="nh-bubble user-text" style={{ "--speaker": skullColour(skull) }}>
        <b class="user-text">{line.to === null ? name : t.asks(name, nameOf(props, line.to))}</b>
        <span
          lang={view.languages?.[line.to ?? line.answering ?? line.seat] ?? view.house.language}
          translate={false}
        >
          <Quoted quote={line.quote} />
        </span>
      </p>
    </div>
  );
}

function Note({ view, seats, event }: Props & { event: Event }) {
  const change = changeOf(event);
  return (
    <p class={cx("nh-note user-text", `nh-note-${event.type}`)}>
      {event.type === "played" && <Emblem kind={event.card.kind} small />}
      {change !== 0 && (
        <span aria-hidden="true">
          <Heart>{signed(change)}</Heart>
        </span>
      )}
      <span>{describe(event, seats, view)}</span>
    </p>
  );
}
