/** Fetch a finished match's replay, or take one from a file. */

import { useEffect, useRef, useState } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { call, isRefusal } from "../net/http";
import { explain } from "../net/refusals";
import { tokenFor } from "../net/token";
import { lastRoom } from "../room/arrival";
import { previousRoute, type Role } from "../state/route";
import { Button, Candle, Page } from "../ui";
import { NextGame } from "./NextGame";
import { leave, Playback } from "./Playback";
import { TEXT } from "./text";
import { type Fault, MOST_MEGABYTES, parseReplay, readReplay, type Timeline } from "./timeline";

export function ReplayScreen({ match }: { match: string | null }) {
  const [from] = useState(roomLeft);
  return (
    <>
      {match && from && <NextGame {...from} />}
      <Opened match={match} />
    </>
  );
}

function roomLeft() {
  if (previousRoute?.page === "room") return previousRoute;
  const code = lastRoom();
  return code && { code, role: "guest" as const };
}

/** This browser may have been in the room as a guest, or only as a screen. */
async function fetchReplay(match: string): Promise<unknown> {
  const as = (role: Role) =>
    call(`api/replays/${match}`, { headers: { Authorization: `Bearer ${tokenFor(role)}` } });
  const answer = await as("guest");
  return isRefusal(answer) && answer.code === "no_game" ? as("tv") : answer;
}

function Opened({ match }: { match: string | null }) {
  const t = useText(TEXT);
  const [timeline, setTimeline] = useState<Timeline | string>();
  const picker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!match) return;
    fetchReplay(match).then((it) =>
      setTimeline(isRefusal(it) ? explain(it) : worded(readReplay(it))),
    );
  }, [match]);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 1e6) setTimeline(t.tooBig(MOST_MEGABYTES));
    else setTimeline(worded(parseReplay(await file.text().catch(() => ""))));
    input.value = "";
  }

  if (typeof timeline === "object") return <Playback timeline={timeline} />;
  return (
    <Page class="center">
      <Candle size="5rem" />
      <h1>{t.title}</h1>
      <p role="alert" class="highlight">
        {timeline}
      </p>
      {!match && (
        <>
          <p class="muted">{t.pick}</p>
          <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
          <Button kind="primary" icon="upload" onClick={() => picker.current?.click()}>
            {t.choose}
          </Button>
        </>
      )}
      <Button kind="quiet" icon="back" onClick={leave}>
        {t.back}
      </Button>
    </Page>
  );
}

const worded = (timeline: Timeline | Fault) =>
  typeof timeline === "string" ? textOf(TEXT)[timeline] : timeline;
