/** Choosing a photograph, from the camera or the gallery. */

import { useEffect, useMemo } from "preact/hooks";
import { useText } from "../i18n";
import type { Refusal } from "../net/link";
import { Button, Icon } from "../ui";
import { PICTURE_MEGABYTES, refusal, why } from "./api";
import { FileButton } from "./FileButton";
import { Frame } from "./Frame";
import { TEXT } from "./text";
import type { PersonView } from "./types.gen";

/** An iPhone turns its HEIC pictures into JPEG only if HEIC is not asked for. */
const ACCEPTED = "image/jpeg,image/png,image/webp";

/** A new file, null for no picture at all, or undefined to leave it as it is. */
export type Picked = File | null | undefined;

interface PictureFieldProps {
  person: PersonView | undefined;
  picked: Picked;
  onPick: (picked: Picked) => void;
  fault: Refusal | null;
  onFault: (fault: Refusal | null) => void;
}

export function PictureField({ person, picked, onPick, fault, onFault }: PictureFieldProps) {
  const t = useText(TEXT);
  const preview = useMemo(() => picked && URL.createObjectURL(picked), [picked]);
  useEffect(() => () => preview && URL.revokeObjectURL(preview), [preview]);

  function refuse(refused: Refusal) {
    onPick(undefined);
    onFault(refused);
  }

  function pick(file: File) {
    if (file.size > PICTURE_MEGABYTES * 2 ** 20) {
      return refuse(refusal("picture_too_big", { most: PICTURE_MEGABYTES }));
    }
    onFault(null);
    onPick(file);
  }

  const unreadable = () =>
    refuse(refusal(/\.hei[cf]$/i.test(picked?.name ?? "") ? "heic_picture" : "not_a_picture"));
  return (
    <div>
      <div class="picture-field">
        {preview ? (
          <span class="frame">
            <img src={preview} alt={t.form.chosenPicture} onError={unreadable} />
          </span>
        ) : (
          <Frame person={picked === null ? undefined : person} />
        )}
        <div class="stack grow">
          <FileButton icon="upload" accept={ACCEPTED} onFile={pick}>
            {t.form.choosePicture}
          </FileButton>
          <FileButton icon="camera" accept={ACCEPTED} onFile={pick} camera>
            {t.form.takePicture}
          </FileButton>
          {(picked || (picked === undefined && person?.picture)) && (
            <Button small kind="quiet" icon="close" onClick={() => onPick(null)}>
              {t.form.noPicture}
            </Button>
          )}
        </div>
      </div>
      <p class="field-error" role="alert">
        {fault && <Icon name="warning" />}
        {fault && why(fault)}
      </p>
    </div>
  );
}
