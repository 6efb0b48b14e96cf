/** The QR code and address that bring a phone to this room. */

import { useEffect } from "preact/hooks";
import { useText } from "../i18n";
import { CertificateHelp } from "../listen";
import { useRoom } from "../net/context";
import { call, isRefusal } from "../net/http";
import { createStore, remembered, useStore } from "../state";
import { Button, copy, toast } from "../ui";
import { FarLink, NoPhones } from "./reach";
import { TEXT } from "./text";

const served = createStore<string[] | null>(null);
const preferred = remembered("address", "");

/** This page's own address works for others too, unless it is the server's name for itself. */
function useAddresses(): string[] {
  useEffect(() => {
    if (served.get()) return;
    call<{ addresses: string[] }>("api/addresses").then((reply) => {
      if (!isRefusal(reply)) served.set(reply.addresses);
    });
  }, []);
  const known = useStore(served) ?? [];
  const own = new URL(".", location.href).href;
  const onlyHere = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return onlyHere && known.length ? known : [...new Set([own, ...known])];
}

export function useAddress() {
  const { room } = useRoom();
  const addresses = useAddresses();
  const index = Math.max(addresses.indexOf(useStore(preferred)), 0);
  const address = addresses[index] as string;
  const other = addresses[(index + 1) % addresses.length] as string;
  return { address, other, link: `${address}#/${room.code}` };
}

export function QrCode() {
  const t = useText(TEXT);
  const { link } = useAddress();
  return <img class="qr" src={`api/qr?link=${encodeURIComponent(link)}`} alt={t.qrCode} />;
}

export function Invitation() {
  const t = useText(TEXT);
  const { room, ownsRoom, role } = useRoom();
  const { address, other, link } = useAddress();
  const copyLink = async () => toast((await copy(link)) ? t.copied : link);
  if (room.settings.hide_code && role === "tv") {
    return <p class="display center muted">{t.askForTheCode}</p>;
  }
  return (
    <div class="invitation stack center">
      <QrCode />
      <p class="muted">
        {t.scanOrVisit}{" "}
        <strong class="highlight user-text">{address.replace(/^http:\/\/|\/$/g, "")}</strong>
      </p>
      <p class="display room-code" translate={false}>
        {room.code}
      </p>
      <CertificateHelp address={address} tv={role === "tv"} />
      <div class="row center">
        {role !== "tv" && (
          <Button small icon="copy" onClick={copyLink}>
            {t.copyLink}
          </Button>
        )}
        {other !== address && (
          <Button small kind="quiet" icon="swap" onClick={() => preferred.set(other)}>
            {t.otherAddress}
          </Button>
        )}
      </div>
      {ownsRoom && <FarLink />}
      <NoPhones />
    </div>
  );
}
