/** The listening referee's places in the room. The rest is fetched only if it is needed. */

import { useRoom } from "../net/context";
import { lazy } from "../net/lazy";
import { useSharing } from "../sharing";

const screens = () => import("./screens");
const LazyListening = lazy<object>(async () => (await screens()).Listening);
const LazyMicrophones = lazy<object>(async () => (await screens()).Microphones);
const LazyMissing = lazy<object>(async () => (await screens()).MissingReferee);
const LazyCertificate = lazy<{ tv?: boolean }>(async () => (await screens()).Certificate);

/** Any game asks for the referee by the option `talk=listen`. */
function useListens(): boolean {
  const { room, role, me } = useRoom();
  const { talk } = (room.settings.options ?? {}) as { talk?: unknown };
  const isJoining = role === "guest" && !me;
  // One microphone cannot tell whose slip it heard.
  const shared = useSharing().sharers.length > 1;
  return talk === "listen" && !shared && !room.altar && !isJoining;
}

/** Mounted once for the whole room, so that a microphone stays open from lobby to game. */
export const Listening = () => (useListens() ? <LazyListening /> : null);

/** One's own microphone, and who is muted. The lobby and the table must both show it. */
export const Microphones = () => (useListens() ? <LazyMicrophones /> : null);

/** Beside the option, on a server that cannot listen: how to get one that can. */
export const MissingReferee = () => (useListens() ? <LazyMissing /> : null);

/** The way past the browser's warning, for an address that can only have the host's certificate. */
export function CertificateHelp({ address, tv }: { address?: string; tv?: boolean }) {
  const { protocol, hostname } = new URL(address ?? location.href);
  const isLocal = /^([\d.]+|\[.*\]|[^.]+|.*\.local)$/.test(hostname);
  return protocol === "https:" && isLocal ? <LazyCertificate tv={tv} /> : null;
}
