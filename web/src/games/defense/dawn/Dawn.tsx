/** The ending: the table's grade, the winners and the awards. */

import { Candle, PetalShower } from "../../../ui";
import { times } from "../../../ui/art/Layers";
import { offeringsLeft } from "../score";
import type { Props } from "../useShow";
import { award, setting, useWords } from "../wording";
import { Offered } from "./Offered";
import { Review } from "./Review";
import { Standings } from "./Standings";
import "./dawn.css";

export function Dawn({ view, seats, outcome, again }: Props) {
  const t = useWords();
  const grade = view.result?.grade ?? 0;
  const left = offeringsLeft(view);
  const names = (chosen: number[]) => chosen.map((seat) => seats[seat]?.name ?? "");
  return (
    <div class="df-dawn">
      {left > 0 && <PetalShower />}
      <section class="df-morning stack center">
        <div class="df-grade">
          {times(t.grades.length).map((nth) => (
            <Candle key={nth} lit={left > 0 && nth <= grade} />
          ))}
        </div>
        <h2>{left ? t.grades[grade] : t.nothingLeft}</h2>
        <p>{t.saved(setting().count(left), view.piles.length * view.pile_size)}</p>
        {left > 0 && view.monsters.length > 0 && <p class="df-aside">{t.lull}</p>}
        <Offered theme={view.night.theme} saved={left} />
      </section>
      <section class="stack center">
        <Standings view={view} seats={seats} />
        <ul class="plain-list df-awards user-text">
          {outcome?.awards.map((each) => (
            <li key={each.code}>
              <b>{[award(each).title, names(each.seats).join(", ")].join(": ")}</b>
              {award(each).text}
            </li>
          ))}
        </ul>
      </section>
      <Review view={view} again={again} />
    </div>
  );
}
