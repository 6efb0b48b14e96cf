/** The places go clockwise round the screen. The last card and the talk are in the middle. */

import type { ComponentChildren } from "preact";
import { useText } from "../../i18n";
import { cx, Skull, skullColour } from "../../ui";
import { times } from "../../ui/art/Layers";
import { Feed } from "./Feed";
import { deckName, isSpelt, widthOf } from "./faces";
import { Gotcha } from "./Gotcha";
import { Loved } from "./Loved";
import { Matter, mattersFor } from "./Matters";
import { Backs, CardBack, CardFace, Emblem, Heart, Track, WordTile } from "./pieces";
import { isInTurn, nameOf, type Props } from "./props";
import { TEXT } from "./text";
import type { Word } from "./types.gen";
import { describe } from "./wording";

const WORD_SLOTS = 3;
const MOST_MATTERS = 2;

// In letters. The words of a place share its width, and a long one takes more than a short one.
const USUAL_SLOT = 8;
const CLASS_SLOT = 12;
const SKETCH = 3;
const slotOf = ({ card, sketch }: Word) =>
  isSpelt(card) ? Math.max(USUAL_SLOT, widthOf(card) + (sketch.length ? SKETCH : 0)) : CLASS_SLOT;

function slotStyle(word: Word, words: Word[]) {
  const all = words.reduce((sum, it) => sum + slotOf(it), USUAL_SLOT * (WORD_SLOTS - words.length));
  const letters = slotOf(word) - (word.sketch.length ? SKETCH : 0);
  return { flexGrow: slotOf(word) / USUAL_SLOT, "--share": letters / all };
}

export function Tv(props: Props) {
  const { view } = props;
  const rows = Math.ceil(view.order.length / 2);
  const side = (places: number[]) => (
    <div class="nh-side">
      {places.map((seat) => (
        <Place {...props} key={seat} whose={seat} />
      ))}
    </div>
  );
  const [call] = view.calls;
  return (
    <div class="nh-tv" data-rows={rows}>
      {side(view.order.slice(rows).reverse())}
      <div class="nh-centre">
        <Middle {...props}>{call && <Matter {...props} key={call.id} matter={call} />}</Middle>
        <Feed {...props} />
        {mattersFor(props)
          .filter((matter) => matter !== call)
          .slice(0, MOST_MATTERS)
          .map((matter) => (
            <Matter {...props} key={matter.id} matter={matter} />
          ))}
      </div>
      {side(view.order.slice(0, rows))}
    </div>
  );
}

function Place(props: Props & { whose: number }) {
  const t = useText(TEXT);
  const { view, seats, whose } = props;
  const skull = seats[whose]?.skull ?? 0;
  const lives = view.lives[whose] ?? 0;
  const words = view.words.filter(({ carrier }) => carrier === whose);
  const inTurn = isInTurn(view, whose);
  return (
    <section
      class={cx("nh-place", inTurn && "nh-in-turn")}
      style={{ "--speaker": skullColour(skull) }}
      data-seat={whose}
      aria-current={inTurn}
      aria-label={nameOf(props, whose)}
    >
      {inTurn && <span class="nh-turn-flag display pop">{t.stages[view.stage]}</span>}
      <Skull n={skull} />
      <div class="nh-place-head">
        <h2 style={{ "--letters": nameOf(props, whose).length }}>
          <bdi>{nameOf(props, whose)}</bdi>
        </h2>
        {view.marked.includes(whose) && <Emblem kind="mazazo" label={t.marked} />}
        {!view.house.real_cards && <Backs backs={view.backs[whose] ?? []} />}
        <span key={lives} class="pop" aria-hidden="true">
          <Heart>{lives}</Heart>
        </span>
      </div>
      <Track lives={lives} />
      <ul class="nh-slots plain-list">
        {words.map((word) => (
          <li key={word.id} class="pop" style={slotStyle(word, words)}>
            <WordTile word={word} />
          </li>
        ))}
        {times(WORD_SLOTS - words.length).map((n) => (
          <li key={`free ${n}`} class="nh-free" aria-hidden="true" />
        ))}
      </ul>
    </section>
  );
}

/** An open call, given as its child, takes the stage from the last card. */
function Middle({ children, ...props }: Props & { children: ComponentChildren }) {
  const t = useText(TEXT);
  const { view, seats } = props;
  const { last } = view;
  const story = (last && describe(last, seats, view)) || t.opening;
  const longest = Math.max(...story.split(" ").map((word) => word.length));
  const [mover, other] = view.swap?.seats ?? [];
  const answering = view.losses.map(({ seat }) => t.mayAnswer(nameOf(props, seat))).join(" ");
  const pause = view.swap ? t.swapping(nameOf(props, mover), nameOf(props, other)) : answering;
  return (
    <div class={cx("nh-stage", Boolean(children) && "nh-covered")}>
      <div class="nh-middle" key={JSON.stringify(last)}>
        {last ? <CardFace card={last.card} large /> : <Emblem kind="word" />}
      </div>
      <div class="nh-stage-side">
        <p class="display user-text" style={{ "--letters": longest }}>
          {story}
        </p>
        {last && <Loved card={last.card} />}
        {pause && <p class="nh-pause user-text pop">{pause}</p>}
        <ul class="nh-piles plain-list">
          {(view.house.real_cards ? [] : view.piles).map(({ deck, size }) => (
            <li key={deck}>
              <CardBack deck={deck} />
              <span class="sr-only">{deckName(deck)}</span>
              {size}
            </li>
          ))}
        </ul>
      </div>
      {children}
      <Gotcha {...props} />
    </div>
  );
}
