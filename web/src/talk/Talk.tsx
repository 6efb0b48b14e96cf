import { useEffect, useRef } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { createStore, DraftScope, useStore } from "../state";
import { Choice, IconButton, Lines, SendForm, Sheet, Skull } from "../ui";
import { Log } from "./Log";
import { Reactions } from "./Reactions";
import { TEXT } from "./text";

const LONGEST_LINE = 200;

type Tab = "log" | "chat";

const opened = createStore<Tab | null>(null);

export const showLog = () => opened.set("log");

export function TalkButton() {
  const t = useText(TEXT);
  const { session, table } = useRoom();
  const tab = useStore(opened);
  const lines = useStore(session.chat);
  const latest = lines[lines.length - 1]?.number ?? 0;
  const read = useRef(latest);
  if (tab === "chat") read.current = latest;
  const unread = latest > 0 && latest !== read.current;
  // A game that starts must not stay hidden behind the chat.
  useEffect(() => () => opened.set(null), []);
  return (
    <>
      <IconButton
        icon={table ? "story" : "chat"}
        label={table ? t.logAndTalk : t.talk}
        class={unread ? "unread" : undefined}
        onClick={() => opened.set(table && !unread ? "log" : "chat")}
      />
      {tab && <TalkSheet tab={tab} unread={unread} />}
    </>
  );
}

function TalkSheet({ tab, unread }: { tab: Tab; unread: boolean }) {
  const t = useText(TEXT);
  const { room, table } = useRoom();
  const { playing } = room;
  const log = tab === "log" && table && playing && <Log playing={playing} table={table} />;
  return (
    <Sheet
      class="talk"
      title={t.talk}
      onClose={() => opened.set(null)}
      actions={
        <div class="stack grow">
          <Reactions />
          {!log && <Composer />}
        </div>
      }
    >
      {table && (
        <Choice<Tab>
          label={t.talk}
          hideLabel
          options={[
            { value: "log", label: t.log },
            { value: "chat", label: <span class={unread ? "unread" : undefined}>{t.chat}</span> },
          ]}
          value={tab}
          onChange={opened.set}
        />
      )}
      {log || <Chat />}
    </Sheet>
  );
}

function Chat() {
  const t = useText(TEXT);
  const { session, guest } = useRoom();
  const lines = useStore(session.chat);
  return (
    <Lines label={t.chat} newer={t.newer} last={lines[lines.length - 1]?.number}>
      {!lines.length && <p class="muted">{t.quiet}</p>}
      {lines.map((line) => (
        <p key={line.number} class="chat-line">
          <Skull n={guest(line.guest)?.skull} size="1.75rem" />
          <span>
            <bdi class="highlight" translate={false}>
              {line.name}
            </bdi>{" "}
            <bdi>{line.text}</bdi>
          </span>
        </p>
      ))}
    </Lines>
  );
}

function Composer() {
  const t = useText(TEXT);
  const { room, me, table, send } = useRoom();
  const talk = table && !table.outcome ? table.talk : "free";
  if (!me || room.settings.open_house) return null;
  if (talk === "refereed") return <p class="muted center">{t.atTheTable}</p>;
  return (
    <DraftScope.Provider value={`${room.code}/${me.id}`}>
      {talk === "silent" && <p class="highlight center">{t.silence}</p>}
      <SendForm
        draft="chat"
        label={t.saySomething}
        placeholder={t.saySomething}
        hideLabel
        limit={LONGEST_LINE}
        unavailable={talk === "silent" && t.silence}
        onSend={(text) => send({ type: "chat", text })}
      />
    </DraftScope.Provider>
  );
}
