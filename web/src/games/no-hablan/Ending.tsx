import { useEffect } from "preact/hooks";
import { list, useText } from "../../i18n";
import { Garland, PetalShower, play, Skull } from "../../ui";
import { Heart, Track } from "./pieces";
import { nameOf, type Props } from "./props";
import { TEXT } from "./text";
import { award, describe } from "./wording";

/** The slip or the card just before the winner's last gain. One line can hold later slips too. */
export function causeOfWin(log: Props["log"], winner: number) {
  const backwards = log.map(({ event }) => event).reverse();
  const gain = backwards.findIndex((event) => event.type === "gained" && event.seat === winner);
  const since = backwards.slice(0, gain);
  if (gain < 0 || since.some(({ type }) => type === "lives_set")) return undefined;
  return backwards.slice(gain).find(({ type }) => type === "caught" || type === "played");
}

export function Ending(props: Props & { winner: number }) {
  const t = useText(TEXT);
  const { view, seats, log, outcome, winner } = props;
  useEffect(() => play("fanfare"), []);
  const score = (seat: number) => (view.lives[seat] ?? 0) + Number(seat === winner);
  const ranking = [...view.order].sort((a, b) => score(b) - score(a));
  const cause = causeOfWin(log, winner);
  const story = cause && describe(cause, seats, view);
  const tied = view.lives.some((lives, seat) => seat !== winner && lives === view.lives[winner]);
  return (
    <div class="nh-ending">
      <PetalShower />
      <div class="nh-risen stack center pop">
        <span class="nh-rays" />
        <Garland>
          <Skull n={seats[winner]?.skull} />
        </Garland>
        <h2 class="highlight user-text">{t.risen(nameOf(props, winner))}</h2>
        {story && <p class="muted user-text">{t.tenthLife(story)}</p>}
        {tied && cause?.type === "caught" && (
          <p class="muted small user-text">{t.nearest(nameOf(props, cause.seat))}</p>
        )}
      </div>
      <ol class="nh-ranking plain-list">
        {ranking.map((seat, n) => (
          <li key={seat} class="rise" style={{ "--nth": n }}>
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
        {outcome?.awards.map((won, n) => (
          <li key={won.code} class="panel rise" style={{ "--nth": n }}>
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
