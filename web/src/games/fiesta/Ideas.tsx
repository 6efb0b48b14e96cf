import { useEffect, useState } from "preact/hooks";
import { useLanguage, useText } from "../../i18n";
import { ActionBar, Button, cx, Pressable } from "../../ui";
import { fit } from "./fit";
import type { Props } from "./props";
import { playedIn } from "./reading";
import { TEXT } from "./text";
import type { Answer, Question } from "./types.gen";

const RETRY_MS = 1500;

interface IdeasProps extends Pick<Props, "ask" | "view"> {
  slate: number;
  onWrite: (word: string) => void;
  onType: () => void;
}

/** A helping hand: three words in place of the keyboard. A tap picks one, and so lets it be heard. */
export function Ideas({ ask, view, slate, onWrite, onType }: IdeasProps) {
  const t = useText(TEXT);
  const language = useLanguage();
  const [words, setWords] = useState<string[]>([]);
  const [picked, pick] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    ask({ type: "ask_for_words", slate, language } satisfies Question).then((answer) => {
      if (!wanted) return;
      if (answer) setWords((answer as Answer).words);
      else timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [slate, language, tries]);
  return (
    <>
      <div class="options ideas" lang={playedIn({ view })}>
        {words.map((word) => (
          <Pressable
            key={word}
            repeats
            class={cx("option display", word === picked && "picked")}
            style={fit(word)}
            aria-pressed={word === picked}
            onClick={() => pick(word)}
          >
            <bdi translate={false}>{word}</bdi>
          </Pressable>
        ))}
      </div>
      <Button small kind="quiet" icon="edit" onClick={onType}>
        {t.typeMyOwn}
      </Button>
      <ActionBar>
        <Button
          kind="primary"
          unavailable={picked === null && t.pickAWord}
          onClick={() => picked !== null && onWrite(picked)}
        >
          {picked === null ? t.pickAWord : t.write}
        </Button>
      </ActionBar>
    </>
  );
}
