/** The screens that show an altar. Each is fetched when it is first wanted. */

import { useAltar } from "../family/state";
import { lazy } from "../net/lazy";
import { TvLobby } from "./TvLobby";

const RestingAltar = lazy(async () => (await import("./RestingAltar")).RestingAltar);

export const Altar = lazy(async () => (await import("./EveningsEnd")).EveningsEnd);

export function TvBetweenGames() {
  return useAltar().length ? <RestingAltar /> : <TvLobby />;
}
