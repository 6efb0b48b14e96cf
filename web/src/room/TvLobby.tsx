/** Between games, on the TV: how to join, who is here, and how the next game goes. */

import { useEffect } from "preact/hooks";
import { DeckNote } from "../decks";
import { useGame } from "../games/catalog";
import { useText } from "../i18n";
import { Microphones, MissingReferee } from "../listen";
import { useRoom } from "../net/context";
import { cx, Logo, Page, play, Skull } from "../ui";
import { TvCorner } from "./Bar";
import { GameBox } from "./GameBox";
import { GameOptions } from "./GameOptions";
import { GuestRow } from "./GuestRow";
import { Invitation } from "./Invitation";
import { Lessons } from "./Lessons";
import { Marigolds, standings } from "./Scoreboard";
import { TEXT } from "./text";

import "./tv-lobby.css";

const A_ROW = 8;

export function TvLobby() {
  const t = useText(TEXT);
  const { room, games, guest } = useRoom();
  const game = useGame(room.settings.game);
  const info = games.find(({ id }) => id === room.settings.game);
  const host = guest(room.host);
  const count = room.guests.length;
  const empty = Math.max((info?.least ?? 0) - count, 0);
  const across = count > 35 ? 6 : 5;
  const scores = standings(room.results);
  const won = (id: number) => scores.find((score) => score.guest === id)?.marigolds ?? 0;
  useEffect(() => {
    if (count) play("turn");
  }, [count]);
  return (
    <Page tv class="tv-lobby">
      <div class="stack center">
        <h1>
          <Logo compact size="3rem" />
        </h1>
        <Invitation />
      </div>
      <div class="stack tv-lobby-main">
        <div class="row spread">
          <h2>{host ? t.waitingForHost(host.name) : t.firstIsHost}</h2>
          <TvCorner />
        </div>
        <ol
          class={cx(
            "plain-list tv-guests",
            count > A_ROW && "tv-crowd",
            count > 2 * A_ROW && "tv-throng",
            count > 2 * A_ROW && count <= 25 && "tv-roomy",
          )}
          style={{ "--across": across, "--rows": Math.max(Math.ceil(count / across), 5) }}
        >
          {room.guests.map((each) => (
            <li key={each.id}>
              <GuestRow guest={each} />
              {won(each.id) > 0 && <Marigolds count={won(each.id)} />}
            </li>
          ))}
          {Array.from({ length: empty }, (_, index) => (
            <li key={`empty-${index}`} class="empty-seat">
              <Skull label={t.emptySeat} />
            </li>
          ))}
        </ol>
        <Microphones />
        <div class="tv-next">
          <div class="stack">
            <GameBox game={room.settings.game} seats={info} chosen />
            <GameOptions />
            <MissingReferee />
            <DeckNote />
          </div>
          {game && <Lessons game={game} />}
        </div>
      </div>
    </Page>
  );
}
