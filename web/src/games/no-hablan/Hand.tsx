/** Your cards, and the one thing that the game is asking of them. */

import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, cx, Pressable } from "../../ui";
import { Aiming } from "./Aiming";
import { cardName, deckName } from "./faces";
import { CardBack, CardFace, Emblem } from "./pieces";
import { cardWait, nameOf, type PlayerProps } from "./props";
import { TEXT } from "./text";
import type { Card, Offer } from "./types.gen";
import { reason } from "./wording";

type HandProps = PlayerProps & { onAsk: () => void };

interface Picking {
  /** The card that is being looked at. */
  offer: Offer | undefined;
  onPick: (card: Card | null) => void;
}

export function Hand({ offer, onPick, ...props }: HandProps & Picking) {
  const t = useText(TEXT);
  const { you, replay } = props;
  // An answer window is short, so it shows even above a card that is being looked at.
  const prompt = !replay && (!offer || you.can_wave) && <Prompt {...props} />;
  return (
    <>
      {prompt}
      {offer ? (
        <Aiming {...props} offer={offer} onClose={() => onPick(null)} />
      ) : (
        <ul class="nh-hand plain-list" aria-label={t.yourHand}>
          {you.hand.length === 0 && <li class="muted">{t.emptyHand}</li>}
          {you.hand.map((offer, n) => (
            <li key={`${cardName(offer.card)}/${twinsBefore(you.hand, n)}`} class="rise">
              <Held offer={offer} onClick={() => onPick(offer.card)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

const twinsBefore = (hand: Offer[], n: number) =>
  hand.slice(0, n).filter(({ card }) => cardName(card) === cardName((hand[n] as Offer).card))
    .length;

function Held({ offer, onClick }: { offer: Offer; onClick: () => void }) {
  const t = useText(TEXT);
  const playable = offer.aims.length > 0;
  return (
    <Pressable class={cx("nh-held", playable && "nh-playable")} onClick={onClick}>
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
        <Button key={card.kind} small kind="primary" onClick={() => play({ type: "play", card })}>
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
  const [sure, setSure] = useState(false);
  const stuck = !you.hand.some(({ aims }) => aims.length);
  const pass = () => play({ type: "pass" }, { wait: cardWait(props)?.id });
  return (
    <div class="nh-prompt nh-playing">
      {sure || stuck ? <p>{stuck ? t.mustPass : t.passMeans}</p> : <h2>{t.playOne}</h2>}
      {!stuck && (
        <Button small onClick={sure ? () => setSure(false) : onAsk}>
          {sure ? t.keepHand : t.ask}
        </Button>
      )}
      <Button
        small
        kind={sure || stuck ? "primary" : "secondary"}
        onClick={sure || stuck ? pass : () => setSure(true)}
      >
        {sure ? t.reallyPass : t.pass}
      </Button>
    </div>
  );
}
