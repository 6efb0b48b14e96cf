import { useEffect, useMemo, useState } from "preact/hooks";
import { useText } from "../i18n";
import { isRefusal } from "../net/http";
import type { Refusal } from "../net/link";
import { explain } from "../net/refusals";
import { go } from "../state/route";
import { Button, LanguageChoice, Page, Panel, toast } from "../ui";
import { Owner } from "./api";
import { Decks, Families, RoomList } from "./lists";
import { takeSecret } from "./secret";
import { TEXT } from "./text";
import type { Belongings, DeckKey, RoomSummary, Rooms } from "./types.gen";
import "./owner.css";

export function OwnerScreen({ secret: fromLink }: { secret: string | null }) {
  const t = useText(TEXT);
  const secret = takeSecret(fromLink);
  useEffect(() => {
    if (fromLink) location.replace("#/owner");
  }, [fromLink]);
  return (
    <Page class="owner">
      <h1 class="center">{t.title}</h1>
      {secret ? <Everything key={secret} secret={secret} /> : <NoWayIn why={t.noLink} />}
      <footer class="stack center">
        <Button kind="quiet" icon="back" onClick={() => go()}>
          {t.home}
        </Button>
        <LanguageChoice hideLabel />
      </footer>
    </Page>
  );
}

const COMMAND = "ofrenda owner";

function NoWayIn({ why }: { why: string }) {
  const t = useText(TEXT);
  return (
    <Panel class="stack">
      <p role="alert">{why}</p>
      <p class="muted">{t.howToLink}</p>
      <code translate={false}>{COMMAND}</code>
    </Panel>
  );
}

function Everything({ secret }: { secret: string }) {
  const t = useText(TEXT);
  const owner = useMemo(() => new Owner(secret), [secret]);
  const [kept, setKept] = useState<Belongings & Rooms>();
  const [fault, setFault] = useState<Refusal>();

  async function look() {
    const [belongings, rooms] = await Promise.all([owner.belongings(), owner.rooms(0)]);
    if (isRefusal(belongings)) return setFault(belongings);
    if (isRefusal(rooms)) return setFault(rooms);
    setFault(undefined);
    setKept({ ...belongings, ...rooms });
  }
  useEffect(() => void look(), []);

  function say(refusal: Refusal) {
    if (refusal.code === "wrong_password") setFault(refusal);
    else if (refusal.code !== "too_many_decks") toast(explain(refusal), "bad");
    else toast(t.tooMany(Number(refusal.details.most)), "bad");
  }

  if (fault?.code === "wrong_password") return <NoWayIn why={t.oldLink} />;
  if (fault) {
    return (
      <Panel class="stack">
        <p role="alert">{explain(fault)}</p>
        <Button icon="again" onClick={look}>
          {t.retry}
        </Button>
      </Panel>
    );
  }
  if (!kept) return <p class="center muted">{t.loading}</p>;

  async function enter(room: RoomSummary) {
    const refusal = await owner.reclaim(room);
    if (refusal) say(refusal);
    else go(room.code);
  }

  async function newEvening(family: string) {
    const room = await owner.newEvening(family);
    if (isRefusal(room)) say(room);
    else go(room.code);
  }

  async function bring(decks: DeckKey[]) {
    const brought = await owner.bring(decks);
    if (isRefusal(brought)) return say(brought);
    toast(t.brought(decks.length));
    const now = await owner.belongings();
    if (!isRefusal(now)) setKept((before) => before && { ...before, ...now });
  }

  const moreRooms = async () => {
    const next = await owner.rooms(kept.rooms.length);
    if (isRefusal(next)) return say(next);
    // A room that was used meanwhile has pushed the others down the list.
    const fresh = next.rooms.filter(({ code }) => !kept.rooms.some((room) => room.code === code));
    setKept({ ...kept, rooms: [...kept.rooms, ...fresh], more: next.more });
  };

  return (
    <>
      <p class="center muted">{t.lead}</p>
      <Decks decks={kept.decks} onBring={bring} />
      {kept.families.length > 0 && <Families families={kept.families} onOpen={newEvening} />}
      <RoomList rooms={kept.rooms} onEnter={enter} onMore={kept.more && moreRooms} />
    </>
  );
}
