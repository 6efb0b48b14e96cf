import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Here } from "../net/context";
import { tokenFor } from "../net/token";
import { family, pass, pictures, signed } from "./state";

const RETRY_MS = 3000;

/** Keeps `family` as this screen may see it. A room with no family asks the server nothing. */
export function useFamily(here: Here | null): void {
  const [failures, setFailures] = useState(0);
  const { room, role, ownsRoom = false } = here ?? {};

  useLayoutEffect(() => {
    if (room && role) Object.assign(pass, { code: room.code, token: tokenFor(role) });
    return () => {
      family.set(null);
      for (const { address } of pictures.values()) if (address) URL.revokeObjectURL(address);
      pictures.clear();
    };
  }, [room?.code, role]);

  useEffect(() => {
    if (!room) return;
    if (!room.family) {
      const rights = { is_host: ownsRoom, is_keeper: ownsRoom };
      return family.set({ name: "", approving: false, people: [], chains: [], ...rights });
    }
    let timer: number | undefined;
    let wanted = true;
    fetch(...signed("family"))
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then(
        (view) => wanted && family.set(view),
        () => {
          if (wanted) timer = setTimeout(() => setFailures(failures + 1), RETRY_MS);
        },
      );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [room?.code, room?.family, room?.you, role, ownsRoom, failures]);
}
