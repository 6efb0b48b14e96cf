/** Every word in play, always in sight. Catching someone is a tap on the word, then on them. */

import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { cx, Pressable, Sheet } from "../../ui";
import { isSpelt } from "./faces";
import { WordTile } from "./pieces";
import type { Props } from "./props";
import { SeatButtons } from "./SeatButtons";
import { TEXT } from "./text";
import type { Word } from "./types.gen";
import { quoted, reason } from "./wording";

const MANY = 10;

export function WordStrip(props: Props) {
  const t = useText(TEXT);
  const { view } = props;
  const [catching, setCatching] = useState<number | null>(null);
  const avoided = view.words.filter(({ id }) => view.you?.avoid.includes(id));
  const isOwn = (word: Word) => Number(word.carrier === props.seat);
  const others = view.words
    .filter((word) => !avoided.includes(word))
    .sort((a, b) => isOwn(b) - isOwn(a));
  const word = view.words.find(({ id }) => id === catching);
  const group = (words: Word[], label: string, look: string) =>
    words.length > 0 && (
      <ul
        class={cx("nh-group plain-list", look, words.length >= MANY && "nh-many")}
        aria-label={label}
      >
        <li class="nh-group-label display" aria-hidden="true">
          {label}
        </li>
        {words.map((word) => (
          <li key={word.id} class="pop" lang={isSpelt(word.card) ? view.house.language : undefined}>
            <Chip {...props} word={word} onCatch={() => setCatching(word.id)} />
          </li>
        ))}
      </ul>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="nh-strip" aria-label={t.wordsInPlay} tabIndex={0}>
      {view.words.length === 0 && <p class="muted small center">{t.noWordsYet}</p>}
      {group(avoided, t.avoid, "nh-avoid")}
      {group(others, view.you ? t.listenFor : t.wordsInPlay, "nh-listen")}
      {word && <CatchSheet {...props} word={word} onClose={() => setCatching(null)} />}
    </section>
  );
}

const catchOf = ({ view }: Props, { id }: Word) => view.you?.catches.find((it) => it.word === id);

function Chip(props: Props & { word: Word; onCatch: () => void }) {
  const t = useText(TEXT);
  const { word, seat, seats, replay, onCatch } = props;
  const tile = (
    <WordTile word={word} carrier={word.carrier === seat ? undefined : seats[word.carrier]} />
  );
  const offer = catchOf(props, word);
  if (!offer || replay) return tile;
  return (
    <Pressable
      class="nh-catch"
      aria-haspopup="dialog"
      unavailable={reason(offer.why)}
      onClick={onCatch}
    >
      <span class="sr-only">{t.catchSomeone}</span>
      {tile}
    </Pressable>
  );
}

function CatchSheet(props: Props & { word: Word; onClose: () => void }) {
  const t = useText(TEXT);
  const { word, play, onClose } = props;
  const title = word.card.kind === "tribe_chief" ? t.whoConjugated : t.whoSaid(quoted(word.card));
  return (
    <Sheet title={title} onClose={onClose}>
      <SeatButtons
        {...props}
        shown={catchOf(props, word)?.speakers ?? []}
        onPick={(speaker) => {
          play({ type: "accuse", speaker, word: word.id });
          onClose();
        }}
      />
    </Sheet>
  );
}
