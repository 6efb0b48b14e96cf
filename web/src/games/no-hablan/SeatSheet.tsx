/** A closer look at one player, and the silence rule: ask them, or call their silence. */

import { Meaning } from "../../gloss";
import { useText } from "../../i18n";
import { useDraft } from "../../state";
import { Button, SendForm, Sheet, Skull } from "../../ui";
import { kindName, kindRule, needsGloss } from "./faces";
import { Lives } from "./Ledger";
import { Loved } from "./Loved";
import { Backs, Emblem, Track, WordTile } from "./pieces";
import { nameOf, type PlayerProps, type Props } from "./props";
import { SeatButtons } from "./SeatButtons";
import { SuggestedLine } from "./Suggested";
import { TEXT } from "./text";
import type { Kind, Word } from "./types.gen";

export const LONGEST_LINE = 200;

interface About {
  whose: number;
  onClose: () => void;
}

export function SeatSheet(props: Props & About) {
  const t = useText(TEXT);
  const { view, seats, replay, whose, onClose } = props;
  const words = view.words.filter(({ carrier }) => carrier === whose);
  return (
    <Sheet title={nameOf(props, whose)} onClose={onClose}>
      <div class="nh-portrait">
        <Skull n={seats[whose]?.skull} size="3.5rem" />
        <Track lives={view.lives[whose] ?? 0} />
        {!view.house.real_cards && <Backs backs={view.backs[whose] ?? []} />}
      </div>
      {view.house.real_cards && view.you && !replay && <Lives {...props} you={view.you} />}
      {view.marked.includes(whose) && <Explained kind="mazazo" />}
      {words.length === 0 && <p class="muted">{t.carriesNothing}</p>}
      {words.map((word) => (
        <Carried key={word.id} word={word} />
      ))}
      {view.you && view.you.seat !== whose && !replay && <Asking {...props} you={view.you} />}
    </Sheet>
  );
}

function Carried({ word }: { word: Word }) {
  const { kind } = word.card;
  return (
    <div class="nh-carried stack">
      <WordTile word={word} />
      <Loved card={word.card} />
      {needsGloss(word.card) && <Meaning word={word.card.word ?? ""} />}
      {[...(kind === "tribe_chief" ? [kind] : []), ...word.enchantments].map((each) => (
        <Explained key={each} kind={each} />
      ))}
    </div>
  );
}

export function Explained({ kind }: { kind: Kind }) {
  return (
    <p class="nh-explained">
      <Emblem kind={kind} />
      <span>
        <b>{kindName(kind)}</b>
        {kindRule(kind)}
      </span>
    </p>
  );
}

export function AskSheet(props: PlayerProps & { onClose: () => void }) {
  const t = useText(TEXT);
  const { view, you, onClose } = props;
  const [whose, setWhose] = useDraft<number | null>("ask", null);
  function close() {
    setWhose(null);
    onClose();
  }
  // The players stay at the foot of the sheet, so that a second tap on one asks nothing.
  return (
    <Sheet title={whose === null ? t.askWhom : nameOf(props, whose)} onClose={close}>
      <p class="muted">{t.silenceRule}</p>
      {whose !== null && <Asking key={whose} {...props} whose={whose} onClose={close} focus />}
      <SeatButtons
        {...props}
        shown={view.order.filter((seat) => seat !== you.seat)}
        chosen={whose}
        onPick={setWhose}
      />
    </Sheet>
  );
}

function Asking(props: PlayerProps & About & { focus?: boolean }) {
  const t = useText(TEXT);
  const { view, you, whose, focus, play, onClose } = props;
  const name = nameOf(props, whose);
  const written = you.can_say || view.house.players[whose]?.bot;
  const busy = view.questions.some(({ to }) => to === whose);
  const why = !you.askable.includes(whose) && t.refusals[busy ? "already_asked" : "one_question"];
  const silence = you.catches.find(({ word, speakers }) => !word && speakers.includes(whose));
  async function send(move: Parameters<typeof play>[0]) {
    if (await play(move)) return false;
    return onClose();
  }
  return (
    <>
      {written && you.suggestions ? (
        <SuggestedLine
          {...props}
          lines={you.suggestions.questions}
          action={t.ask}
          unavailable={why}
          onPick={(text) => send({ type: "ask", to: whose, text })}
        />
      ) : written ? (
        <SendForm
          label={t.questionFor(name)}
          action={t.ask}
          lang={view.house.language}
          limit={LONGEST_LINE}
          draft={`question/${whose}`}
          autoFocus={focus}
          unavailable={why}
          onSend={(text) => send({ type: "ask", to: whose, text })}
        />
      ) : (
        <Button kind="primary" unavailable={why} onClick={() => send({ type: "ask", to: whose })}>
          {t.askAloud}
        </Button>
      )}
      {silence && (
        <Button kind="danger" small onClick={() => send({ type: "accuse", speaker: whose })}>
          {t.callSilence}
        </Button>
      )}
    </>
  );
}
