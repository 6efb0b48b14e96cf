import { load, save } from "../state";

const CALM_MS = 10_000;

/** Fetches the page afresh, as after an upgrade of the server, but never in a loop. */
export function reload(): void {
  const since = Math.abs(Date.now() - load("reloaded", 0));
  setTimeout(
    async () => {
      // Reloading without a server would swap this page for the browser's error page.
      const reachable = await fetch("healthz").then(
        (response) => response.ok,
        () => false,
      );
      save("reloaded", Date.now());
      if (reachable) location.reload();
      else reload();
    },
    Math.max(CALM_MS - since, 0),
  );
}
