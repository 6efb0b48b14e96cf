/** On a family's server, when nobody else has come for a while: what to check. */

import { useEffect, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { useRoom } from "../../net/context";
import { call, isRefusal } from "../../net/http";
import { TEXT } from "./text";
import type { Home } from "./types.gen";
import "./reach.css";

const PATIENCE = 45_000;

export function NoPhones() {
  const t = useText(TEXT);
  const { room, role, me } = useRoom();
  const [home, setHome] = useState<Home>();
  const isAlone = !room.guests.some((guest) => guest.id !== me?.id && !guest.bot);
  useEffect(() => {
    if (!isAlone) return;
    const ask = () => call<Home>("api/home").then((reply) => isRefusal(reply) || setHome(reply));
    const timer = setTimeout(ask, PATIENCE);
    return () => clearTimeout(timer);
  }, [isAlone]);
  // A phone that reads this has got in.
  if (!isAlone || !home || !(home.system || role === "tv")) return null;
  const firewall = home.system && t.firewall[home.system];
  return (
    <section class="panel no-phones">
      <h2>{t.noPhones}</h2>
      <ul>
        <li>{t.sameWifi}</li>
        {firewall && <li>{firewall}</li>}
        <li>{t.vpn}</li>
      </ul>
    </section>
  );
}
