/** Watchers guess each skull just before it opens. Their score stays on their own phone. */

import { useText } from "../../i18n";
import { useDraft } from "../../state";
import { cx, Icon, Panel, Pressable } from "../../ui";
import { fit } from "./fit";
import { isAppeased } from "./stories";
import { TEXT } from "./text";
import type { Character, Riddle, Story } from "./types.gen";

/** By skull. A card goes by all of its names, so that a change of language loses no guess. */
type Guesses = Partial<Record<number, string[]>>;

const NONE: Guesses = {};

const namesOf = (card: Character) => [card, ...(card.versions ?? [])].map(({ name }) => name);

interface GuessingProps {
  stories: Story[];
  riddle?: Riddle | null;
  /** The last word on the riddle's skull. */
  word?: string;
}

export function Guessing({ stories, riddle, word = "" }: GuessingProps) {
  const t = useText(TEXT);
  const [guesses, setGuesses] = useDraft("guesses", NONE);
  const isGuess = (skull: number, card: Character) =>
    namesOf(card).some((name) => guesses[skull]?.includes(name));
  const judged = stories.flatMap((story, skull) =>
    story.fate && guesses[skull] ? { story, right: isGuess(skull, story.character) } : [],
  );
  if (!riddle && !judged.length) return null;
  const mine = judged.filter(({ right }) => right).length;
  const theirs = judged.filter(({ story }) => isAppeased(story)).length;
  return (
    <Panel class="guessing stack">
      {riddle && (
        <>
          <h2 class="user-text">{t.whoIsNext(word)}</h2>
          <div key={riddle.skull} class="options">
            {riddle.choices.map((card) => (
              <Pressable
                key={card.name}
                class={cx("option", isGuess(riddle.skull, card) && "picked")}
                style={fit(card.name)}
                aria-pressed={isGuess(riddle.skull, card)}
                onClick={() => setGuesses({ ...guesses, [riddle.skull]: namesOf(card) })}
              >
                <bdi translate={false}>{card.name}</bdi>
              </Pressable>
            ))}
          </div>
        </>
      )}
      {judged.length > 0 && (
        <p class="guessing-score display highlight">
          {mine > theirs && <Icon name="crown" />}
          {t.againstTable(mine, theirs, judged.length)}
        </p>
      )}
    </Panel>
  );
}
