/**
 * The card that a player has picked: what it does, and its targets or the reason that it has none.
 * It opens above the hand, and no target moves once shown, so that a second tap plays nothing.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Meaning } from "../../gloss";
import { useText } from "../../i18n";
import { useDraft } from "../../state";
import { Button, IconButton, Pressable, TextField, toast } from "../../ui";
import { completed, nextTargets } from "./aims";
import { cardName, kindName, kindRule, needsGloss } from "./faces";
import { Loved } from "./Loved";
import { WordTile } from "./pieces";
import { cardWait, type PlayerProps } from "./props";
import { SeatButtons } from "./SeatButtons";
import { SketchPad } from "./SketchPad";
import { Suggested } from "./Suggested";
import { TEXT } from "./text";
import type { Offer } from "./types.gen";
import { reason } from "./wording";

type AimingProps = PlayerProps & { offer: Offer; onClose: () => void };

const NO_STROKES: number[][] = [];

export function Aiming(props: AimingProps) {
  const t = useText(TEXT);
  const { view, you, offer, replay, play, onClose } = props;
  const { card, lightning, gift } = offer;
  const [word, setWord] = useDraft("blank/word", "");
  const [sketch, setSketch] = useDraft("blank/sketch", NO_STROKES);
  // A word that the dictionary has questioned goes through when it is sent again.
  const [doubted, setDoubted] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const blank = card.kind === "blank" && !replay;
  const copied = blank && view.house.real_cards;
  useLayoutEffect(() => (copied ? undefined : heading.current?.focus()), [copied]);

  async function send(at: number[]) {
    if (blank && !word.trim())
      return toast(you.suggestions && !copied ? t.pickFirst : t.inventFirst);
    const move = {
      type: "play",
      card,
      at,
      lightning,
      gift,
      ...(blank && { word, sketch, insist: word === doubted }),
    } as const;
    const refusal = await play(move, { wait: cardWait(props)?.id });
    if (refusal) return setDoubted(refusal.code === "unknown_word" ? word : null);
    if (blank) {
      setWord("");
      setSketch(NO_STROKES);
    }
    onClose();
  }

  return (
    <div class="nh-aiming stack">
      <div class="nh-aiming-head">
        <div class="grow">
          <h2 ref={heading} tabIndex={-1} class="user-text" translate={!card.word}>
            {copied ? t.layWord : cardName(card)}
          </h2>
          <p class="small">{copied ? t.copyWord : kindRule(card.kind)}</p>
          <Loved card={card} />
          {needsGloss(card) && <Meaning word={card.word ?? ""} />}
          {lightning && <p class="small highlight">{t.spendsLightning}</p>}
        </div>
        <IconButton icon="close" label={t.backToHand} onClick={onClose} />
      </div>
      {blank && you.suggestions && !copied && (
        <Suggested {...props} lines={you.suggestions.words} chosen={word} onPick={setWord} />
      )}
      {blank && (copied || !you.suggestions) && (offer.aims.length > 0 || word) && (
        <div class="nh-blank">
          <TextField
            label={copied ? t.theWord : t.yourWord}
            autoFocus={copied}
            lang={view.house.language}
            autocapitalize="none"
            value={word}
            onInput={setWord}
          />
          {!copied && <SketchPad strokes={sketch} onChange={setSketch} />}
        </div>
      )}
      {offer.why && <p class="nh-why">{reason(offer.why)}</p>}
      {!offer.why && !replay && <Targets {...props} onAim={send} />}
    </div>
  );
}

function Targets(props: AimingProps & { onAim: (at: number[]) => void }) {
  const t = useText(TEXT);
  const { view, you, offer, onAim } = props;
  const [chosen, setChosen] = useState<number[]>([]);
  // Another card may have made the first pick useless.
  const picked = nextTargets(offer, chosen).length ? chosen : [];
  const legal = nextTargets(offer, picked);
  const isOpen = (target: number) => legal.includes(target) || picked.includes(target);
  function pick(target: number) {
    const aim = completed(offer, [...picked, target]);
    if (aim) onAim(aim);
    else setChosen(picked.includes(target) ? [] : [...picked, target]);
  }
  if (offer.target === "nothing") {
    return (
      <Button kind="primary" wide onClick={() => onAim([])}>
        {t.playIt}
      </Button>
    );
  }
  const kind = offer.gift ? "gift_life" : offer.card.kind;
  const asks = view.house.real_cards && kind === "body_swap" ? t.whoSwap : t.aimAt[kind];
  const words = offer.target === "words" ? nextTargets(offer, []).map((id) => [id]) : offer.aims;
  return (
    <>
      <h3>{asks?.[picked.length]}</h3>
      {offer.target === "seats" ? (
        <SeatButtons
          {...props}
          shown={view.order.filter((seat) => seat !== you.seat || isOpen(seat))}
          chosen={picked[0]}
          whyNot={(seat) => !isOpen(seat) && t.notThem[offer.obstacle ?? "cannot_lose"]}
          onPick={pick}
        />
      ) : (
        <div class="nh-targets">
          {words.map(([id = 0, layer]) => (
            <Pressable
              key={`${id}/${layer}`}
              class="nh-target nh-target-word"
              aria-pressed={picked.includes(id) || undefined}
              unavailable={!isOpen(id) && t.notThatPair}
              onClick={() => (layer === undefined ? pick(id) : onAim([id, layer]))}
            >
              <WordTarget {...props} id={id} layer={layer} />
            </Pressable>
          ))}
        </div>
      )}
    </>
  );
}

function WordTarget({ view, seats, id, layer = 0 }: PlayerProps & { id: number; layer?: number }) {
  const t = useText(TEXT);
  const word = view.words.find((word) => word.id === id);
  const enchantment = word?.enchantments[layer - 1];
  if (!word) return null;
  return (
    <>
      {enchantment && <span class="small">{t.onlyThe(kindName(enchantment))}</span>}
      <WordTile word={word} carrier={seats[word.carrier]} />
    </>
  );
}
