import { coverOf } from "../games/catalog";
import { useLanguage, useText } from "../i18n";
import { cx, Icon, Pressable } from "../ui";
import { TEXT } from "./text";

interface GameBoxProps {
  game: string;
  seats?: { least: number; most: number };
  chosen?: boolean;
  onPick?: () => void;
}

/** A game as it stands on the shelf. */
export function GameBox({ game, seats, chosen, onPick }: GameBoxProps) {
  const t = useText(TEXT);
  const language = useLanguage();
  const cover = coverOf(game);
  if (!cover) return null;
  const box = { class: cx("game-box", chosen && "paper"), style: { "--accent": cover.accent } };
  const body = (
    <>
      <span class="game-art">
        <cover.Art />
      </span>
      <span class="game-text">
        <span class="display" lang="es" translate={false}>
          {cover.title}
        </span>
        <span class="small">{cover.blurb[language]}</span>
        <span class="guest-tags">
          {seats && (
            <span>
              <Icon name="person" />
              {t.seatRange(seats.least, seats.most)}
            </span>
          )}
          <span>
            <Icon name="clock" />
            {t.minutes(cover.minutes)}
          </span>
        </span>
      </span>
    </>
  );
  return onPick ? (
    <Pressable {...box} aria-pressed={chosen} onClick={onPick}>
      {body}
    </Pressable>
  ) : (
    <div {...box}>{body}</div>
  );
}
