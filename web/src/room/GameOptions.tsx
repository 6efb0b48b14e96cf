import { useGame } from "../games/catalog";
import { useRoom } from "../net/context";

/** The chosen game's own part of the lobby. */
export function GameOptions() {
  const { room, role, isHost, games, send } = useRoom();
  const { game: id, options } = room.settings;
  const game = useGame(id);
  if (!game) return null;
  const least = games.find((each) => each.id === id)?.least ?? 0;
  const change = (options: object) =>
    send({ type: "configure", game: id, options: { ...options } });
  return (
    <game.Options
      options={options}
      seats={Math.max(room.lineup.length, least)}
      people={room.guests.filter(({ id, bot }) => !bot && room.lineup.includes(id)).length}
      preview={room.preview}
      change={isHost ? change : null}
      tv={role === "tv"}
    />
  );
}
