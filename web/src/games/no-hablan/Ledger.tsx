/** With the real box on the table, a phone has no hand. People tap in what their cards did. */

import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, IconButton, Pressable, Sheet } from "../../ui";
import { Aiming } from "./Aiming";
import { cardName, deckName, deckOf, WINNING_LIVES } from "./faces";
import { type HandProps, heldAs, type Picking } from "./Hand";
import { Emblem, Heart } from "./pieces";
import { nameOf, type PlayerProps } from "./props";
import { TEXT } from "./text";
import type { Card } from "./types.gen";

export function Ledger({ offer, onPick, ...props }: HandProps & Picking) {
  const t = useText(TEXT);
  const { you, onAsk } = props;
  const [listing, setListing] = useState(false);
  const blank = you.hand.findIndex(({ card }) => card.kind === "blank");
  const close = () => onPick(null);
  function pick(n: number) {
    setListing(false);
    onPick(heldAs(you.hand, n));
  }
  const label = (card: Card) =>
    card.kind.endsWith("mirror")
      ? `${cardName(card)} (${deckName(deckOf(card.kind))})`
      : cardName(card);
  return (
    <>
      {offer && <Aiming key={cardName(offer.card)} {...props} offer={offer} onClose={close} />}
      {!offer && <Lives {...props} whose={you.seat} />}
      <div class="nh-prompt nh-ledger">
        <Button small kind="primary" onClick={() => pick(blank)}>
          {t.layWord}
        </Button>
        <Button
          small
          aria-haspopup="dialog"
          onClick={() => {
            close();
            setListing(true);
          }}
        >
          {t.otherCard}
        </Button>
        <Button small onClick={onAsk}>
          {t.ask}
        </Button>
      </div>
      {listing && (
        <Sheet title={t.whichCard} onClose={() => setListing(false)}>
          <p class="muted">{t.onlyLives}</p>
          <div class="nh-targets">
            {you.hand.map(
              ({ card }, n) =>
                n !== blank && (
                  <Pressable
                    key={heldAs(you.hand, n)}
                    class="nh-target nh-kind"
                    onClick={() => pick(n)}
                  >
                    <Emblem kind={card.kind} small />
                    {label(card)}
                  </Pressable>
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}

/** Every change can be tapped back but the tenth life, which is therefore confirmed. */
export function Lives(props: PlayerProps & { whose: number }) {
  const t = useText(TEXT);
  const { view, you, whose, play } = props;
  const lives = view.lives[whose] ?? 0;
  const [winning, setWinning] = useState(false);
  const isLast = lives === WINNING_LIVES - 1;
  function set(total: number) {
    setWinning(false);
    play({ type: "set_lives", seat: whose, lives: total });
  }
  return (
    <>
      {winning && isLast && (
        <Button kind="primary" wide onClick={() => set(WINNING_LIVES)}>
          {t.declareWinner(nameOf(props, whose))}
        </Button>
      )}
      <div class="nh-lives">
        <span class="grow">{whose === you.seat ? t.yourLives : t.theirLives}</span>
        <IconButton
          kind="secondary"
          icon="minus"
          label={t.oneLess}
          unavailable={!lives && t.log.hasNone(nameOf(props, whose))}
          onClick={() => set(lives - 1)}
        />
        <Heart>{lives}</Heart>
        <IconButton
          kind="secondary"
          icon="plus"
          label={t.oneMore}
          onClick={() => (isLast ? setWinning(true) : set(lives + 1))}
        />
      </div>
    </>
  );
}
