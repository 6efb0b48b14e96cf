import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, Icon, Sheet } from "../../ui";
import { TEXT } from "./text";
import type { Note } from "./types.gen";

/** For a helping hand: one's own words, which at a real table have been wiped away. */
export function Notes({ notes }: { notes: Note[] }) {
  const t = useText(TEXT);
  const [open, setOpen] = useState(false);
  if (!notes.length) return null;
  return (
    <>
      <Button small kind="quiet" icon="list" onClick={() => setOpen(true)}>
        {t.notes}
      </Button>
      <Sheet open={open} title={t.notes} onClose={() => setOpen(false)}>
        {notes.map(({ prompt, word, first, skipped }, index) => (
          <p key={index} class="row">
            <bdi translate={false}>{first ? prompt : t.quote(prompt)}</bdi>
            <Icon name="next" />
            <bdi class="highlight display" translate={false}>
              {word}
            </bdi>
            {skipped && <span class="muted small">{t.remarks.skipped}</span>}
          </p>
        ))}
      </Sheet>
    </>
  );
}
