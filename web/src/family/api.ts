/** What the altar asks of the server. Words go by the socket, and files by HTTP. */

import { textOf } from "../i18n";
import { useRoom } from "../net/context";
import { call, isRefusal } from "../net/http";
import type { Refusal, Request } from "../net/link";
import { explain, wording } from "../net/refusals";
import { useStore } from "../state";
import { saveFile, toast } from "../ui";
import { family, signed } from "./state";
import { TEXT } from "./text";

export const PICTURE_MEGABYTES = 25;
export const KEEPSAKE_MEGABYTES = 150;

export const refusal = (code: string, details: Refusal["details"] = {}): Refusal => ({
  type: "error",
  id: null,
  code,
  details,
});

export const why = (refused: Refusal): string =>
  wording(textOf(TEXT).refusals, refused) ?? explain(refused);

/** As the room's `send`, with the altar's own words for a refusal. */
export function useSend(): (request: Request) => Promise<boolean> {
  const { session } = useRoom();
  return async (request) => {
    const reply = await session.request(request);
    if (reply.type === "error") toast(why(reply), "bad");
    return reply.type === "ok";
  };
}

export function useMayAdd(): boolean {
  const { room, me } = useRoom();
  const view = useStore(family);
  return !!me && (!room.settings.open_house || !!view?.is_host || !!view?.approving);
}

/** One that amends is undone together with the words that were just saved. */
export async function putPicture(id: string, file: Blob, amend: boolean): Promise<Refusal | null> {
  const path = `portraits/${id}${amend ? "?amend=true" : ""}`;
  const reply = await call(...signed(path, { method: "PUT", body: file }));
  return isRefusal(reply) ? reply : null;
}

export async function download(path: string, name: string): Promise<void> {
  try {
    const response = await fetch(...signed(path));
    if (response.ok) saveFile(await response.blob(), name);
    else toast(why(await response.json()), "bad");
  } catch {
    toast(why(refusal("unreachable")), "bad");
  }
}
