/** One person: their picture and story, and everyone's memories of them. */

import { useEffect, useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { useDraft, useStore } from "../state";
import { Button, Card, cx, Panel, Sheet, TextField, toast } from "../ui";
import { useMayAdd, why } from "./api";
import { Care, Standing } from "./Care";
import { Frame, tint } from "./Frame";
import { PersonForm } from "./PersonForm";
import { Chain, Loves } from "./pieces";
import { family } from "./state";
import { TEXT } from "./text";
import type { MemoryView, PersonView } from "./types.gen";
import { useBusy } from "./useBusy";

export function PersonSheet({ person, onClose }: { person: PersonView; onClose: () => void }) {
  const t = useText(TEXT);
  const mayAdd = useMayAdd();
  const chains = useStore(family)?.chains.filter((chain) => chain.person === person.id) ?? [];
  const [editing, setEditing] = useState(false);
  const [writing, setWriting] = useState<{ memory?: MemoryView }>();
  // Whoever opens this from the list of what is waiting has come for that.
  useEffect(() => {
    document.querySelector(".memory-waiting")?.scrollIntoView();
  }, []);
  const hidden = person.removed || person.waiting;
  const actions = hidden ? (
    <Standing entry={person} />
  ) : (
    mayAdd && (
      <Button kind="primary" icon="heart" onClick={() => setWriting({})}>
        {t.addMemory}
      </Button>
    )
  );
  return (
    <Sheet
      title={person.name}
      class="person-sheet"
      question={person.revision}
      onClose={onClose}
      actions={actions}
    >
      <Card accent={tint(person.id)} class="person stack center">
        <Frame person={person} whole />
        {person.years && <p class="display person-years user-text">{person.years}</p>}
        {person.hint && (
          <p class="user-text" dir="auto">
            <em>{person.hint}</em>
          </p>
        )}
        {person.story && <Story>{person.story}</Story>}
        <Loves traits={person.traits} />
        <p class="small muted user-text">{t.broughtBy(person.by)}</p>
      </Card>
      <Care entry={person} onEdit={() => setEditing(true)} />
      {person.memories.map((memory) => (
        <Panel
          key={memory.id}
          class={cx("stack memory", memory.waiting && !memory.removed && "memory-waiting")}
        >
          <h3 class="loves-title user-text">{t.remembers(memory.by)}</h3>
          <Story>{memory.story}</Story>
          <Standing entry={memory} />
          <Care entry={memory} onEdit={() => setWriting({ memory })} />
        </Panel>
      ))}
      {chains.map((chain) => (
        <Chain key={chain.id} chain={chain} />
      ))}
      {editing && <PersonForm person={person} onClose={() => setEditing(false)} />}
      {writing && <MemoryForm person={person} {...writing} onClose={() => setWriting(undefined)} />}
    </Sheet>
  );
}

function Story({ children }: { children: string }) {
  return (
    <p class="story-text user-text" dir="auto">
      {children}
    </p>
  );
}

interface MemoryFormProps {
  person: PersonView;
  memory?: MemoryView;
  onClose: () => void;
}

function MemoryForm({ person, memory, onClose }: MemoryFormProps) {
  const t = useText(TEXT);
  const { session } = useRoom();
  const view = useStore(family);
  const [draft, setDraft] = useDraft<string | null>(memory?.id ?? `about ${person.id}`, null);
  const [fault, setFault] = useState("");
  const [, run] = useBusy();
  const story = draft ?? memory?.story ?? "";

  async function save() {
    const reply = await session.request(
      memory
        ? { type: "edit_entry", entry: memory.id, story }
        : { type: "add_memory", person: person.id, story },
    );
    if (reply.type === "error") return setFault(why(reply));
    toast(view?.approving && !view.is_host ? t.sentToHost : t.memoryKept, "good");
    setDraft(null);
    onClose();
  }

  const actions = (
    <Button kind="primary" icon="heart" onClick={() => run(save)}>
      {t.save}
    </Button>
  );
  return (
    <Sheet
      title={memory ? t.edit : t.addMemory}
      class="person-form"
      onClose={onClose}
      actions={actions}
    >
      <TextField
        label={t.memoryOf(person.name)}
        placeholder={t.memoryExample}
        lines={7}
        autoFocus
        value={story}
        error={fault}
        onInput={(text) => {
          setFault("");
          setDraft(text);
        }}
      />
    </Sheet>
  );
}
