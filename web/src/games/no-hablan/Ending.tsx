import { useEffect } from "preact/hooks";
import { list, useText } from "../../i18n";
import { Garland, PetalShower, play, Skull } from "../../ui";
import { Heart, Track } from "./pieces";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";
import { award, describe } from "./wording";

export function Ending(props: Props & { winner: number }) {
  const t = useText(TEXT);
  const { view, seats, log, outcome, winner } = props;
  useEffect(() => play("fanfare"), []);
  const score = (seat: number) => (view.lives[seat] ?? 0) + Number(seat === winner);
  const ranking = [...view.order].sort((a, b) => score(b) - score(a));
  // The last life came from the last slip or the last card, whichever was later.
  const cause = log.filter(({ event }) => event.type === "caught" || event.type === "played").pop();
  const story = cause && describe(cause.event, seats);
  return (
    <div class="nh-ending">
      <PetalShower />
      <div class="nh-risen stack center pop">
        <Garland>
          <Skull n={seats[winner]?.skull} />
        </Garland>
        <h2 class="highlight user-text">{t.risen(nameOf(props, winner))}</h2>
        {story && <p class="muted user-text">{t.tenthLife(story)}</p>}
      </div>
      <ol class="nh-ranking plain-list">
        {ranking.map((seat) => (
          <li key={seat} class="rise">
            <Skull n={seats[seat]?.skull} />
            <bdi>{nameOf(props, seat)}</bdi>
            <Track lives={view.lives[seat] ?? 0} />
            <span aria-hidden="true">
              <Heart>{view.lives[seat]}</Heart>
            </span>
          </li>
        ))}
      </ol>
      <ul class="nh-awards plain-list">
        {outcome?.awards.map((won) => (
          <li key={won.code} class="panel rise">
            <h3>{award(won).title}</h3>
            <p class="nh-honoured small user-text">
              {won.seats.map((seat) => (
                <Skull key={seat} n={seats[seat]?.skull} />
              ))}
              {list(won.seats.map((seat) => nameOf(props, seat)))}
            </p>
            <p class="small muted">{award(won).text}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
