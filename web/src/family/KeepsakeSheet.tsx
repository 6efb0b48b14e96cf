/** From the first page: a keepsake brings its family back, in a new room. */

import { useText } from "../i18n";
import { Garland, Sheet } from "../ui";
import { KEEPSAKE_MEGABYTES, refusal, why } from "./api";
import { FileButton } from "./FileButton";
import { Frame } from "./Frame";
import { TEXT } from "./text";
import { useNewRoom } from "./useNewRoom";

export function KeepsakeSheet({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { busy, asking, setFault, open } = useNewRoom("api/keepsakes");
  const tooBig = why(refusal("keepsake_too_big", { most: KEEPSAKE_MEGABYTES }));
  const take = (file: File) =>
    file.size > KEEPSAKE_MEGABYTES * 2 ** 20 ? setFault(tooBig) : open(file);
  const actions = (
    <FileButton kind="primary" icon="upload" accept=".html,text/html" onFile={take}>
      {busy ? t.opening : t.chooseKeepsake}
    </FileButton>
  );
  return (
    <Sheet title={t.openKeepsake} onClose={onClose} actions={actions}>
      <Garland>
        <Frame person={undefined} size="5rem" />
      </Garland>
      <p class="center">{t.openKeepsakeHelp}</p>
      {asking}
    </Sheet>
  );
}
