import type { GameModule } from "../games/contract";
import { useLanguage, useText } from "../i18n";
import { Button, Sheet } from "../ui";
import { TEXT } from "./text";

/** A game's illustrated introduction. */
export function Lessons({ game }: { game: GameModule }) {
  useLanguage();
  return (
    <ol class="plain-list lessons">
      {game.intro().map(({ art, title, text }) => (
        <li key={title}>
          <span class="lesson-art" aria-hidden="true">
            {art}
          </span>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

interface RulesSheetProps {
  game: GameModule;
  /** Only the introduction, for someone about to play. */
  brief?: boolean;
  onClose: () => void;
}

export function RulesSheet({ game, brief, onClose }: RulesSheetProps) {
  const t = useText(TEXT);
  const ready = (
    <Button kind="primary" wide onClick={onClose}>
      {t.letsPlay}
    </Button>
  );
  return (
    <Sheet title={t.howToPlay} onClose={onClose} actions={brief && ready}>
      <Lessons game={game} />
      {!brief && <game.Rules />}
    </Sheet>
  );
}
