/** The ending: the table's grade, the winners and the awards. */

import { Candle, PetalShower } from "../../ui";
import { times } from "../../ui/art/Layers";
import type { Award, Outcome, Sitter } from "../contract";
import { HeroPicture } from "./Pieces";
import type { View } from "./types.gen";
import { setting, useWords, words } from "./wording";

export function award({ code, detail }: Award): { title: string; text: string } {
  const { awards } = words();
  const known = awards[code as keyof typeof awards];
  return { title: known?.title ?? code, text: known?.text(Number(detail)) ?? detail };
}

interface DawnProps {
  view: View;
  seats: Sitter[];
  outcome: Outcome | null;
}

export function Dawn({ view, seats, outcome }: DawnProps) {
  const t = useWords();
  const { grade = 0, winners = [] } = view.result ?? {};
  const left = view.piles.reduce((sum, pile) => sum + pile.offerings, 0);
  const names = (chosen: number[]) => chosen.map((seat) => seats[seat]?.name ?? "");
  return (
    <section class="df-dawn stack center">
      {left > 0 && <PetalShower />}
      <div class="df-winners pop">
        {winners.map((seat) => (
          <HeroPicture key={seat} skull={seats[seat]?.skull ?? 0} />
        ))}
      </div>
      <h2 class="user-text">{t.wins(names(winners))}</h2>
      <div class="df-grade">
        {times(t.grades.length).map((nth) => (
          <Candle key={nth} lit={nth <= grade} />
        ))}
      </div>
      <h3>{t.grades[grade]}</h3>
      <p>{t.saved(setting().count(left), view.piles.length * view.pile_size)}</p>
      <ul class="plain-list df-awards user-text">
        {outcome?.awards.map((each) => (
          <li key={each.code}>
            <b>{[award(each).title, names(each.seats).join(", ")].join(": ")}</b>
            {award(each).text}
          </li>
        ))}
      </ul>
    </section>
  );
}
