/** One card up close: what it does, and its legal targets or the reason that it has none. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, IconButton, Pressable, TextField, toast } from "../../ui";
import { completed, nextTargets, targetsOf } from "./aims";
import { cardName, kindName, kindRule } from "./faces";
import { CardFace, WordTile } from "./pieces";
import { cardWait, type PlayerProps } from "./props";
import { SeatButtons } from "./SeatButtons";
import { SketchPad } from "./SketchPad";
import { TEXT } from "./text";
import type { Kind, Offer } from "./types.gen";
import { reason } from "./wording";

type AimingProps = PlayerProps & { offer: Offer; onClose: () => void };

export function Aiming(props: AimingProps) {
  const t = useText(TEXT);
  const { view, offer, replay, play, onClose } = props;
  const { card, lightning, gift } = offer;
  const [word, setWord] = useState("");
  const [sketch, setSketch] = useState<number[][]>([]);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const blank = card.kind === "blank" && !replay;

  async function send(at: number[]) {
    if (blank && !word.trim()) return toast(t.inventFirst);
    const move = { type: "play", card, at, lightning, gift, word, sketch } as const;
    if (!(await play(move, { wait: cardWait(props)?.id }))) onClose();
  }

  return (
    <div class="nh-aiming stack">
      <div class="nh-aiming-head">
        <CardFace card={card} />
        <div class="grow">
          <h2 ref={heading} tabIndex={-1} class="user-text">
            {cardName(card)}
          </h2>
          <p class="small">{kindRule(card.kind)}</p>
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
  const targets = targetsOf(offer);
  const kind = offer.gift ? "gift_life" : offer.card.kind;
  function pick(target: number) {
    const aim = completed(offer, [...picked, target]);
    if (aim) onAim(aim);
    else setChosen([...picked, target]);
  }
  if (targets === "nothing") {
    return (
      <Button kind="primary" wide onClick={() => onAim([])}>
        {t.playIt}
      </Button>
    );
  }
  const words = targets === "words" ? legal.map((id) => [id]) : offer.aims;
  return (
    <>
      <h3>{t.aimAt[kind]?.[picked.length]}</h3>
      {targets === "seats" ? (
        <SeatButtons
          {...props}
          shown={view.order.filter(
            (seat) => legal.includes(seat) || (seat !== you.seat && !picked.includes(seat)),
          )}
          whyNot={(seat) => !legal.includes(seat) && t.notThem[obstacle(kind)]}
          onPick={pick}
        />
      ) : (
        <div class="nh-targets">
          {words.map(([id = 0, layer]) => (
            <WordButton
              {...props}
              key={`${id}/${layer}`}
              id={id}
              layer={layer}
              onClick={() => (layer === undefined ? pick(id) : onAim([id, layer]))}
            />
          ))}
        </div>
      )}
    </>
  );
}

function obstacle(kind: Kind) {
  if (kind === "mazazo") return "marked";
  return kind === "word" || kind === "blank" || kind === "tribe_chief" ? "full" : "safe";
}

function WordButton(props: PlayerProps & { id: number; layer?: number; onClick: () => void }) {
  const t = useText(TEXT);
  const { view, seats, id, layer = 0, onClick } = props;
  const word = view.words.find((word) => word.id === id);
  const enchantment = word?.enchantments[layer - 1];
  if (!word) return null;
  return (
    <Pressable class="nh-target nh-target-word" onClick={onClick}>
      {enchantment && <span class="small">{t.onlyThe(kindName(enchantment))}</span>}
      <WordTile word={word} carrier={seats[word.carrier]} />
    </Pressable>
  );
}
