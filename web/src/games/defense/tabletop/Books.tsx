/** The kills, the thefts and what is left of each set. */

import { useState } from "preact/hooks";
import { Button, Sheet, Skull } from "../../../ui";
import { SUITS } from "../art";
import { Loot, Pip, suitStyle } from "../Pieces";
import { offeringsOf } from "../score";
import type { Ledger, Pack, Suit } from "../types.gen";
import type { Props } from "../useShow";
import { playerName, playerSkull, setting, useWords } from "../wording";
import { describeBooks, packName } from "./wording";

export type BookProps = Props & { ledger: Ledger };

interface Mark {
  type: "kill" | "rob";
  hero: number;
}

/** The kinds of figure that stand on the table. */
const standing = ({ packs }: Ledger): { suit: Suit; big: boolean }[] =>
  SUITS.flatMap((suit) => {
    const { small, big } = (packs[suit] as Pack).out;
    return [...(small ? [{ suit, big: false }] : []), ...(big ? [{ suit, big: true }] : [])];
  });

export function Heroes({ view, seats, ledger, play, keeps }: BookProps & { keeps: boolean }) {
  const { table: t, heroes, kills, refusals } = useWords();
  const [asked, ask] = useState<Mark | null>(null);
  const figures = standing(ledger);
  const none = !figures.length && refusals.none_out;
  function mark(it: Mark) {
    const [only, another] = figures;
    if (only && !another) play({ ...it, ...only });
    else ask(it);
  }
  const title = ({ type, hero }: Mark) => t.which[type](playerName(hero, seats, view));
  return (
    <>
      <ul class="plain-list df-players" aria-label={heroes}>
        {view.heroes.map((it, hero) => {
          const left = offeringsOf(view, hero);
          const about = { small: true, "aria-describedby": `df-player-${hero}` };
          return (
            <li key={hero}>
              <Skull n={playerSkull(hero, seats, view)} />
              <div>
                <p id={about["aria-describedby"]} class="df-name" translate={false}>
                  <bdi>{playerName(hero, seats, view)}</bdi>
                </p>
                <p key={`${left} ${it.kills}`} class="df-tally pop">
                  <span role="img" aria-label={setting().count(left)}>
                    <Loot theme={view.night.theme} /> {left}
                  </span>
                  {` · ${kills(it.kills)}`}
                </p>
              </div>
              {keeps && (
                <div class="df-marks">
                  <Button
                    {...about}
                    unavailable={none}
                    onClick={() => mark({ type: "kill", hero })}
                  >
                    {t.kill}
                  </Button>
                  <Button
                    {...about}
                    unavailable={none || (!left && refusals.pile_empty)}
                    onClick={() => mark({ type: "rob", hero })}
                  >
                    {t.theft}
                  </Button>
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {asked && (
        <Sheet title={title(asked)} onClose={() => ask(null)}>
          {figures.map((figure) => (
            <Button
              key={`${figure.suit} ${figure.big}`}
              wide
              class="user-text"
              onClick={() => {
                ask(null);
                play({ ...asked, ...figure });
              }}
            >
              <Pip suit={figure.suit} /> {packName(view, figure.suit)}
              {figure.big && `: ${t.aBigOne}`}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}

export function Packs({ view, ledger }: BookProps) {
  const t = useWords().table;
  return (
    <ul class="plain-list df-packs user-text">
      {ledger.packs.map(({ out, waiting }, suit) => (
        <li key={suit} style={suitStyle(suit)}>
          <b>
            <Pip suit={suit} /> {packName(view, suit)}
          </b>
          <span>{t.out(out.small + out.big, out.big)}</span>
          <span>{t.waiting(waiting.small + waiting.big, waiting.big)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Entries({ view, seats, ledger: { entries }, play }: BookProps) {
  const t = useWords().table;
  const [all, setAll] = useState(false);
  const undoable = [...entries]
    .reverse()
    .filter(({ what }, nth) => what.type !== "turned" || (!nth && view.drawn.length));
  return (
    <ol class="plain-list df-entries">
      {undoable.slice(0, all ? undefined : 3).map(({ number, what }) => (
        <li key={number}>
          <p id={`df-entry-${number}`} class="user-text">
            {describeBooks(what, seats, view)}
          </p>
          <Button
            small
            aria-describedby={`df-entry-${number}`}
            onClick={() => play({ type: "undo", entry: number })}
          >
            {t.undo}
          </Button>
        </li>
      ))}
      {!all && undoable.length > 3 && (
        <li>
          <Button small kind="quiet" onClick={() => setAll(true)}>
            {t.earlier}
          </Button>
        </li>
      )}
    </ol>
  );
}
