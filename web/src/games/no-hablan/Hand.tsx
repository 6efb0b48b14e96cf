/** Your cards, and the one thing that the game is asking of them. */

import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, cx, Pressable } from "../../ui";
import { Aiming } from "./Aiming";
import { cardName, deckName, isSpelt } from "./faces";
import { CardBack, CardFace, Emblem } from "./pieces";
import { cardWait, nameOf, type PlayerProps } from "./props";
import { TEXT } from "./text";
import type { Offer } from "./types.gen";
import { reason } from "./wording";

export type HandProps = PlayerProps & { onAsk: () => void };

export interface Picking {
  /** The card that is being looked at. */
  offer: Offer | undefined;
  onPick: (held: string | null) => void;
}

/** The cards stay where they are while one is aimed, so that a second tap only picks it again. */
export function Hand({ offer, onPick, ...props }: HandProps & Picking) {
  const t = useText(TEXT);
  const { you, replay } = props;
  const picked = offer && heldAs(you.hand, you.hand.indexOf(offer));
  return (
    <>
      {/* An answer window is short, so it shows even above a card that is being looked at. */}
      {!replay && (!offer || you.can_wave) && <Prompt {...props} />}
      {offer && <Aiming key={picked} {...props} offer={offer} onClose={() => onPick(null)} />}
      <ul class="nh-hand plain-list" aria-label={t.yourHand}>
        {you.hand.length === 0 && <li class="muted">{t.emptyHand}</li>}
        {you.hand.map((each, n) => (
          <li key={heldAs(you.hand, n)} class="rise">
            <Held
              language={props.view.house.language}
              offer={each}
              picked={each === offer}
              onClick={() => onPick(heldAs(you.hand, n))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

const faceOf = (offer?: Offer) => `${offer?.card.kind}/${offer?.card.word ?? ""}`;

const twinsBefore = (hand: Offer[], n: number) =>
  hand.slice(0, n).filter((offer) => faceOf(offer) === faceOf(hand[n])).length;

/** A name for the nth card that holds while others come and go. */
export const heldAs = (hand: Offer[], n: number): string =>
  `${faceOf(hand[n])}/${twinsBefore(hand, n)}`;

function Held(props: { offer: Offer; picked: boolean; language: string; onClick: () => void }) {
  const { offer, picked, language, onClick } = props;
  const t = useText(TEXT);
  const playable = offer.aims.length > 0;
  return (
    <Pressable
      class={cx("nh-held", playable && "nh-playable")}
      aria-pressed={picked}
      data-say={cardName(offer.card)}
      lang={isSpelt(offer.card) ? language : undefined}
      onClick={onClick}
    >
      <CardFace card={offer.card} />
      {offer.lightning && <Emblem kind="lightning" />}
      {playable && <span class="sr-only">{t.playable}</span>}
    </Pressable>
  );
}

function Prompt(props: HandProps) {
  const t = useText(TEXT);
  const { view, you, onAsk } = props;
  if (you.draws.length) return <Drawing {...props} />;
  if (you.can_wave) return <Answering {...props} />;
  if (you.can_pass) return <Playing {...props} />;
  const mayInterrupt = you.hand.some(({ aims }) => aims.length);
  const [loss] = view.losses;
  const waiting = loss ? t.mayAnswer(nameOf(props, loss.seat)) : view.swap && t.swapComing;
  return (
    <div class="nh-prompt">
      <p class="muted user-text">
        {waiting || t.turnOf(nameOf(props, view.turn))} {mayInterrupt && <b>{t.mayInterrupt}</b>}
      </p>
      <Button small onClick={onAsk}>
        {t.ask}
      </Button>
    </div>
  );
}

function Drawing(props: PlayerProps) {
  const t = useText(TEXT);
  const { view, you, play } = props;
  const wait = cardWait(props)?.id;
  return (
    <div class="nh-prompt nh-drawing">
      <h2>{t.draw}</h2>
      {you.can_wave && (
        <Button small onClick={() => play({ type: "wave" }, { wait })}>
          {t.enough}
        </Button>
      )}
      <div class="nh-decks">
        {view.piles.map(({ deck, why }) => (
          <Pressable
            key={deck}
            class="nh-target nh-deck"
            unavailable={reason(why)}
            onClick={() => play({ type: "draw", deck }, { wait })}
          >
            <CardBack deck={deck} />
            <span>{deckName(deck)}</span>
          </Pressable>
        ))}
      </div>
    </div>
  );
}

function Answering(props: PlayerProps) {
  const t = useText(TEXT);
  const { view, you, play } = props;
  const wait = cardWait(props)?.id;
  const loss = view.losses.find(({ seat }) => seat === you.seat);
  const [mover, other] = view.swap?.seats ?? [];
  const swapping = t.swapping(nameOf(props, mover), nameOf(props, other));
  const answers = you.hand.filter(({ aims }, n) => aims.length && !twinsBefore(you.hand, n));
  return (
    <div class={cx("nh-prompt nh-answering", answers.length > 0 && "nh-armed")}>
      <h2 class="user-text">{loss ? t.lostLife(loss.lives) : swapping}</h2>
      {answers.map(({ card }) => (
        <Button
          key={card.kind}
          small
          kind="primary"
          onClick={() => play({ type: "play", card }, { wait })}
        >
          {cardName(card)}
        </Button>
      ))}
      <Button small onClick={() => play({ type: "wave" }, { wait })}>
        {t.wave}
      </Button>
    </div>
  );
}

function Playing(props: HandProps) {
  const t = useText(TEXT);
  const { you, play, onAsk } = props;
  const [asking, setAsking] = useState(false);
  const stuck = !you.hand.some(({ aims }) => aims.length);
  const pass = () => play({ type: "pass" }, { wait: cardWait(props)?.id });
  // The last button opens the question and closes it. The one that passes is never in its place.
  return (
    <div class="nh-prompt nh-playing">
      {asking || stuck ? <p>{asking ? t.passMeans : t.mustPass}</p> : <h2>{t.playOne}</h2>}
      <Button small kind={asking ? "primary" : "secondary"} onClick={asking ? pass : onAsk}>
        {asking ? t.reallyPass : t.ask}
      </Button>
      <Button
        small
        kind={stuck && !asking ? "primary" : "secondary"}
        onClick={() => setAsking(!asking)}
      >
        {asking ? t.keepHand : t.pass}
      </Button>
    </div>
  );
}
