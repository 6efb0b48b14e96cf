/** The altar on a phone, and all that can be done from it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { DraftScope, useStore } from "../state";
import { Button, Confirm, Icon, Panel, Pressable, Sheet } from "../ui";
import { useMayAdd, useSend } from "./api";
import { Frame } from "./Frame";
import { HostTools, Keeping } from "./Keeping";
import { Ofrenda } from "./Ofrenda";
import { PersonForm } from "./PersonForm";
import { PersonSheet } from "./PersonSheet";
import { Chain } from "./pieces";
import { family, useAltar, waitsForHost } from "./state";
import { TEXT } from "./text";
import type { ChainView, PersonView } from "./types.gen";
import "./phone.css";

export interface AltarSheetProps {
  /** The button that prints the altar. */
  printing: ComponentChildren;
  /** Shows the room's link, which can be sent days ahead. */
  onInvite: () => void;
  onClose: () => void;
}

export function AltarSheet({ printing, onInvite, onClose }: AltarSheetProps) {
  const t = useText(TEXT);
  const { room, me } = useRoom();
  const view = useStore(family);
  const people = useAltar();
  const mayAdd = useMayAdd();
  const everyone = view?.people ?? [];
  const [bringing, setBringing] = useState(false);
  const [opened, setOpened] = useState<string>();
  const person = everyone.find(({ id }) => id === opened);

  function open({ id }: PersonView) {
    setBringing(false);
    setOpened(id);
  }

  const actions = mayAdd && (
    <Button kind="primary" icon="plus" onClick={() => setBringing(true)}>
      {t.bring}
    </Button>
  );
  return (
    <DraftScope.Provider value={`altar ${room.code} ${me?.id}`}>
      <Sheet title={view?.name || t.title} class="person-sheet" onClose={onClose} actions={actions}>
        <Aside
          title={view?.is_host ? t.waitsForYou : t.waitsForHost}
          people={everyone.filter(waitsForHost)}
          onOpen={open}
        />
        <p class="center muted">{people.length ? t.tapOne : t.empty}</p>
        <Ofrenda people={people} onOpen={open} />
        <Chains chains={view?.chains ?? []} mayErase={!!view?.is_host} />
        <Button icon="qr" onClick={onInvite}>
          {t.inviteAhead}
        </Button>
        {me && people.length > 0 && <Keeping>{printing}</Keeping>}
        <Aside title={t.takenDown} people={everyone.filter((each) => each.removed)} onOpen={open} />
        {view?.is_host && <HostTools view={view} />}
        {bringing && <PersonForm onClose={() => setBringing(false)} onOpen={open} />}
        {person && <PersonSheet person={person} onClose={() => setOpened(undefined)} />}
      </Sheet>
    </DraftScope.Provider>
  );
}

interface AsideProps {
  title: string;
  people: PersonView[];
  onOpen: (person: PersonView) => void;
}

/** Those whom only their authors and the host can see. */
function Aside({ title, people, onOpen }: AsideProps) {
  if (!people.length) return null;
  return (
    <Panel class="stack">
      <h3>{title}</h3>
      {people.map((person) => (
        <Pressable key={person.id} class="aside-person" onClick={() => onOpen(person)}>
          <Frame person={person} detail="small" size="2.25rem" />
          <bdi class="grow">{person.name}</bdi>
          <Icon name="next" />
        </Pressable>
      ))}
    </Panel>
  );
}

const CHAINS_AT_FIRST = 3;

function Chains({ chains, mayErase }: { chains: ChainView[]; mayErase: boolean }) {
  const t = useText(TEXT);
  const send = useSend();
  const [all, setAll] = useState(false);
  if (!chains.length) return null;
  return (
    <Panel class="stack">
      <h3>{t.chains}</h3>
      {chains.slice(0, all ? undefined : CHAINS_AT_FIRST).map((chain) => (
        <div key={chain.id} class="chain-row">
          <Chain chain={chain} named />
          {mayErase && (
            <Confirm
              icon="trash"
              look="icon"
              question={[chain.name, ...chain.words].join(" → ")}
              onConfirm={() => send({ type: "erase_entry", entry: chain.id })}
            >
              {t.eraseChain}
            </Confirm>
          )}
        </div>
      ))}
      {!all && chains.length > CHAINS_AT_FIRST && (
        <Button small kind="quiet" icon="down" onClick={() => setAll(true)}>
          {t.moreChains}
        </Button>
      )}
    </Panel>
  );
}
