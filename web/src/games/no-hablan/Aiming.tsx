/**
 * The card that a player has picked: what it does, and its targets or the reason that it has none.
 * It opens above the hand, and no target moves once shown, so that a second tap plays nothing.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { useDraft } from "../../state";
import { Button, IconButton, Pressable, TextField, toast } from "../../ui";
import { completed, nextTargets } from "./aims";
import { cardName, kindName, kindRule } from "./faces";
import { Loved } from "./Loved";
import { WordTile } from "./pieces";
import { cardWait, type PlayerProps } from "./props";
import { SeatButtons } from "./SeatButtons";
import { SketchPad } from "./SketchPad";
import { TEXT } from "./text";
import type { Offer } from "./types.gen";
import { reason } from "./wording";

type AimingProps = PlayerProps & { offer: Offer; onClose: () => void };

const NO_STROKES: number[][] = [];

export function Aiming(props: AimingProps) {
  const t = useText(TEXT);
  const { view, offer, replay, play, onClose } = props;
  const { card, lightning, gift } = offer;
  const [word, setWord] = useDraft("blank/word", "");
  const [sketch, setSketch] = useDraft("blank/sketch", NO_STROKES);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const blank = card.kind === "blank" && !replay;

  async function send(at: number[]) {
    if (blank && !word.trim()) return toast(t.inventFirst);
    const move = {
      type: "play",
      card,
      at,
      lightning,
      gift,
      ...(blank && { word, sketch }),
    } as const;
    if (await play(move, { wait: cardWait(props)?.id })) return;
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
            {cardName(card)}
          </h2>
          <p class="small">{kindRule(card.kind)}</p>
          <Loved card={card} />
          {lightning && <p class="small highlight">{t.spendsLightning}</p>}
        </div>
        <IconButton icon="close" label={t.backToHand} onClick={onClose} />
      </div>
      {blank && (offer.aims.length > 0 || word) && (
        <div class="nh-blank">
          <TextField
            label={t.yourWord}
            lang={view.house.language}
            autocapitalize="none"
            value={word}
            onInput={setWord}
          />
          <SketchPad strokes={sketch} onChange={setSketch} />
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
  const words = offer.target === "words" ? nextTargets(offer, []).map((id) => [id]) : offer.aims;
  return (
    <>
      <h3>{t.aimAt[offer.gift ? "gift_life" : offer.card.kind]?.[picked.length]}</h3>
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
