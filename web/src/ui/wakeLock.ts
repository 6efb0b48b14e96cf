import { useEffect } from "preact/hooks";

/** Each gives a way to take hold of the screen, again and again, and a way to let go. */
type Holder = { hold(): void; release(): void };

function byLock(): Holder {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  return {
    hold() {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    },
    release: () => lock.then((held) => held?.release()),
  };
}

/** Plain http has no lock, but a browser stays awake for a live video, even a tiny mute one. */
function byVideo(): Holder {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), {
    className: "wake-video",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  return {
    hold() {
      if (!video.paused && video.readyState) return;
      // The stream has a frame only once something is drawn.
      pen?.fillRect(0, 0, 2, 2);
      video.play().catch(() => undefined);
    },
    release: () => video.remove(),
  };
}

/** Keeps the screen awake, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    const { hold, release } = navigator.wakeLock ? byLock() : byVideo();
    // The browser lets go whenever the page is hidden, and Safari wants a tap first.
    const chances = ["visibilitychange", "click"];
    for (const chance of chances) document.addEventListener(chance, hold);
    hold();
    return () => {
      for (const chance of chances) document.removeEventListener(chance, hold);
      release();
    };
  }, []);
}
