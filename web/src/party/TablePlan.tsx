/** Who will sit where. The host can move anyone. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, cx, Panel, Pressable, Sheet, Skull, Toggle } from "../ui";
import { TEXT } from "./text";
import "./party.css";

export function TablePlan() {
  const t = useText(TEXT);
  const { room, isHost, guest, send } = useRoom();
  const [picked, pick] = useState<number | null>(null);
  const { lineups, settings } = room;
  const several = lineups.length > 1;
  const subject = guest(picked);

  async function move(id: number, table: number) {
    if (await send({ type: "move_guest", guest: id, table })) pick(null);
  }

  return (
    <Panel class="stack">
      {several && <h2>{t.proposal(lineups.length)}</h2>}
      {several && isHost && <p class="muted small">{t.moveHelp}</p>}
      {several &&
        lineups.map((lineup, index) => (
          <section key={index} class={cx("plan", lineup.includes(room.you ?? 0) && "plan-mine")}>
            <h3>{t.table(index + 1)}</h3>
            <ul class="plain-list plan-guests">
              {lineup.map((id) => {
                const who = (
                  <>
                    <Skull n={guest(id)?.skull} size="1.75rem" />
                    <bdi translate={false}>{guest(id)?.name}</bdi>
                  </>
                );
                return (
                  <li key={id}>
                    {isHost ? <Pressable onClick={() => pick(id)}>{who}</Pressable> : who}
                  </li>
                );
              })}
            </ul>
          </section>
        ))}
      {several && isHost && (
        <Button icon="swap" question="shuffle" onClick={() => send({ type: "shuffle_tables" })}>
          {t.shuffle}
        </Button>
      )}
      {isHost && (
        <Toggle
          label={t.split}
          help={t.splitHelp}
          value={settings.split}
          onChange={(split) => send({ type: "configure", split })}
        />
      )}
      {subject && (
        <Sheet title={t.moveTo(subject.name)} onClose={() => pick(null)}>
          {lineups.map(
            (lineup, index) =>
              !lineup.includes(subject.id) && (
                <Button key={index} onClick={() => move(subject.id, index)}>
                  {t.table(index + 1)}
                </Button>
              ),
          )}
        </Sheet>
      )}
    </Panel>
  );
}
