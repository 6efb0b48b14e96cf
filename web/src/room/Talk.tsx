/** Chat, reactions and the game's log. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../games/catalog";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { useStore } from "../state";
import { IconButton, Pressable, SendForm, Sheet, Skull } from "../ui";
import { Face, REACTIONS } from "./Reactions";
import { TEXT } from "./text";

const LONGEST_LINE = 200;
const LOG_LINES = 12;

export function TalkButton() {
  const t = useText(TEXT);
  const { session } = useRoom();
  const [open, setOpen] = useState(false);
  const latest = useStore(session.chat).at(-1)?.number ?? 0;
  const read = useRef(latest);
  if (open) read.current = latest;
  return (
    <>
      <IconButton
        icon="chat"
        label={t.talk}
        class={latest > read.current ? "unread" : undefined}
        onClick={() => setOpen(true)}
      />
      {open && <TalkSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function TalkSheet({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { session, me, table, guest, send } = useRoom();
  const lines = useStore(session.chat);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lines.length) end.current?.scrollIntoView({ block: "nearest" });
  }, [lines]);
  const talk = table && !table.outcome ? table.talk : "free";
  const form = me && talk !== "refereed" && (
    <SendForm
      label={t.saySomething}
      placeholder={t.saySomething}
      hideLabel
      limit={LONGEST_LINE}
      unavailable={talk === "silent" && t.silence}
      onSend={(text) => send({ type: "chat", text })}
    />
  );
  const actions = (
    <div class="stack grow">
      <Reactions />
      {form}
    </div>
  );
  return (
    <Sheet title={t.talk} onClose={onClose} actions={actions}>
      {table && <Log />}
      {talk === "silent" && <p class="highlight">{t.silence}</p>}
      {!lines.length && !table && <p class="muted">{t.quiet}</p>}
      {lines.map((line) => (
        <p key={line.number} class="chat-line">
          <Skull n={guest(line.guest)?.skull} size="1.75rem" />
          <span>
            <bdi class="highlight">{line.name}</bdi> <bdi>{line.text}</bdi>
          </span>
        </p>
      ))}
      <div ref={end} />
    </Sheet>
  );
}

export function Reactions() {
  const t = useText(TEXT);
  const { table, send } = useRoom();
  return (
    <div class="reactions">
      {REACTIONS.map((reaction) => (
        <Pressable
          key={reaction}
          aria-label={t.reactions[reaction]}
          unavailable={table?.talk === "silent" && t.silence}
          onClick={() => send({ type: "react", reaction })}
        >
          <Face reaction={reaction} />
        </Pressable>
      ))}
    </div>
  );
}

function Log() {
  const t = useText(TEXT);
  const { room, table } = useRoom();
  const game = useGame(room.playing?.game ?? "");
  const seats = room.playing?.seats ?? [];
  const lines = (table?.log ?? [])
    .map(({ id, event }) => ({ id, text: game?.describe(event, seats) }))
    .filter((line) => line.text);
  return (
    <ol class="plain-list log small muted" aria-label={t.log}>
      {lines.slice(-LOG_LINES).map(({ id, text }) => (
        <li key={id} class="user-text">
          {text}
        </li>
      ))}
    </ol>
  );
}
