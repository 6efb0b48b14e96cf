import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Here } from "../net/context";
import { family, pass, pictures, signed } from "./state";

const RETRY_MS = 3000;

/** Counts each change of room or guest, so that a late answer for an earlier one is dropped. */
let visits = 0;

/** Keeps `family` as this screen may see it. A room with no family asks the server nothing. */
export function useFamily(here: Here | null): void {
  const { room, ownsRoom = false } = here ?? {};
  const token = here?.session.token;

  const [fetched, setFetched] = useState({ wanted: "" });

  useLayoutEffect(() => {
    if (room && token) Object.assign(pass, { code: room.code, token });
    return () => {
      visits++;
      setFetched({ wanted: "" });
      family.set(null);
      for (const { address } of pictures.values()) if (address) URL.revokeObjectURL(address);
      pictures.clear();
    };
  }, [room?.code, token]);

  // One fetch at a time: when many arrive at once, each answer shows all who have come so far.
  const wanted = room?.family ? [token, room.code, room.family, room.you, ownsRoom].join() : "";
  const fetching = useRef(false);
  useEffect(() => {
    if (!wanted || wanted === fetched.wanted || fetching.current) return;
    fetching.current = true;
    const asked = visits;
    const done = (wanted: string) => {
      fetching.current = false;
      setFetched({ wanted });
    };
    fetch(...signed("family"))
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then((view) => {
        if (asked === visits) family.set(view);
        done(asked === visits ? wanted : "");
      })
      .catch(() => setTimeout(done, RETRY_MS, ""));
  }, [wanted, fetched]);

  useEffect(() => {
    if (!room || room.family) return;
    const rights = { is_host: ownsRoom, is_keeper: ownsRoom };
    family.set({ name: "", approving: false, people: [], chains: [], ...rights });
  }, [room?.code, room?.family, token, ownsRoom]);
}
