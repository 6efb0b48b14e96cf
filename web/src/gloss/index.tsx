/** "What does it mean?", in a game that is played in two languages or by learners. */

import { useContext, useState } from "preact/hooks";
import { LANGUAGES, type Language, useLanguage, useText } from "../i18n";
import { RoomContext } from "../net/context";
import { explain } from "../net/refusals";
import type { Session } from "../net/session";
import { Button, IconButton, toast } from "../ui";
import { TEXT } from "./text";
import "./gloss.css";

interface Gloss {
  word: string;
  language: Language;
  meanings: string[];
}

/** Into the guest's own language. A word that is already in it is put into another. */
async function lookUp(session: Session, word: string, own: Language): Promise<Gloss | null> {
  for (const language of new Set([own, ...(Object.keys(LANGUAGES) as Language[])])) {
    const reply = await session.request({ type: "gloss", word, into: language });
    if (reply.type === "error") {
      toast(explain(reply), "bad");
      return null;
    }
    const { glosses } = reply.answer as { glosses: string[] };
    if (glosses.length) return { word, language, meanings: glosses };
  }
  return { word, language: own, meanings: [] };
}

interface MeaningProps {
  word: string;
  /** Only an icon, for where there is no room. The answer comes as a toast. */
  compact?: boolean;
}

/** Nothing on a TV, in a replay, or in any other game. */
export function Meaning({ word, compact }: MeaningProps) {
  const t = useText(TEXT);
  const own = useLanguage();
  const here = useContext(RoomContext);
  const [gloss, setGloss] = useState<Gloss | null>(null);
  const playing = here?.room.playing;
  if (!here || here.role === "tv" || !(playing?.bilingual || playing?.learners)) return null;

  const worded = ({ meanings }: Gloss) =>
    meanings.length ? t.means(word, meanings.join(", ")) : t.unknown(word);

  async function ask() {
    const found = here && (await lookUp(here.session, word, own));
    if (found && compact) toast(worded(found));
    else setGloss(found);
  }

  if (compact) return <IconButton icon="globe" label={t.askOf(word)} onClick={ask} />;
  return (
    <div role="status">
      {gloss?.word === word ? (
        <p class="meaning highlight user-text" lang={gloss.language} translate={false}>
          {worded(gloss)}
        </p>
      ) : (
        <Button small kind="quiet" icon="globe" onClick={ask}>
          {t.ask}
        </Button>
      )}
    </div>
  );
}
