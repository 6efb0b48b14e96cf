/** A deck's cards as slips of paper, and what was wrong with its rows. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, cx, Icon, IconButton, Marigold } from "../ui";
import { type Kind, why } from "./api";
import { TEXT } from "./text";
import type { OwnCard, Problem } from "./types.gen";

/** A deck may have thousands, which a phone need not draw at once. */
function useFirst<T>(items: readonly T[], step: number): [T[], ComponentChildren] {
  const t = useText(TEXT);
  const [count, setCount] = useState(step);
  const more = items.length > count && (
    <Button small kind="quiet" icon="down" onClick={() => setCount(2 * count)}>
      {t.more(items.length - count)}
    </Button>
  );
  return [items.slice(0, count), more];
}

interface CardsProps {
  kind: Kind;
  cards: readonly OwnCard[];
  /** They are about to be removed. */
  struck?: boolean;
  onEdit?: (card: OwnCard) => void;
}

export function Cards({ kind, cards, struck, onEdit }: CardsProps) {
  const t = useText(TEXT);
  const [shown, more] = useFirst(cards, 40);
  if (!cards.length) return null;
  return (
    <>
      <ul class={cx("plain-list deck-cards", `deck-${kind}`, struck && "deck-struck")}>
        {shown.map((card) => (
          <li key={card.name} class="deck-card paper">
            <span class="grow user-text">
              <bdi class="deck-card-name">{card.name}</bdi>
              {card.hint && <bdi class="help">{card.hint}</bdi>}
              {!!card.traits?.length && (
                <span class="deck-traits">
                  {card.traits.map((trait) => (
                    <bdi key={trait}>{trait}</bdi>
                  ))}
                </span>
              )}
            </span>
            {card.young && (
              <span role="img" aria-label={t.flower}>
                <Marigold size="1.6rem" />
              </span>
            )}
            {onEdit && (
              <IconButton icon="edit" label={t.edit(card.name)} onClick={() => onEdit(card)} />
            )}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** What an import changes in cards that the deck has already. */
export function Corrections({ corrected }: { corrected: readonly [OwnCard, OwnCard][] }) {
  const t = useText(TEXT);
  const [shown, more] = useFirst(corrected, 20);
  if (!corrected.length) return null;
  const parts = ({ name, hint, traits, young }: OwnCard) => [
    name,
    hint,
    traits.join(", "),
    young ? t.flower : "",
  ];
  return (
    <>
      <h3>{t.corrected(corrected.length)}</h3>
      <ul class="plain-list deck-cards">
        {shown.map(([old, card]) => (
          <li key={card.name} class="deck-card paper">
            <span class="grow user-text">
              <bdi class="deck-card-name">{card.name}</bdi>
              {parts(card).map((now, at) => {
                const was = parts(old)[at];
                return (
                  was !== now && (
                    <span key={at} class="deck-change">
                      {was && <del dir="auto">{was}</del>} {now && <ins dir="auto">{now}</ins>}
                    </span>
                  )
                );
              })}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function Problems({ problems }: { problems: readonly Problem[] }) {
  const t = useText(TEXT);
  const [shown, more] = useFirst(problems, 5);
  if (!problems.length) return null;
  return (
    <>
      <ul class="plain-list deck-problems">
        {shown.map((problem, index) => (
          <li key={index} class="user-text">
            {problem.row > 0 && <strong>{t.row(problem.row)} </strong>}
            {why(problem)}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** Always there, so that a screen reader hears it fill. */
export function Fault({ children }: { children: string }) {
  return (
    <p class="deck-fault user-text" role="status">
      {children && <Icon name="warning" />}
      {children}
    </p>
  );
}
