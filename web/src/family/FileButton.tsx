import { useRef } from "preact/hooks";
import { Button, type IconName } from "../ui";

interface FileButtonProps {
  icon: IconName;
  accept: string;
  /** Opens the camera. Only a touch screen is offered it. */
  camera?: boolean;
  kind?: "primary";
  onFile: (file: File) => void;
  children: string;
}

export function FileButton({ icon, accept, camera, kind, onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  if (camera && !matchMedia("(pointer: coarse)").matches) return null;

  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = ""; // so that the same file can be chosen again
  }

  return (
    <>
      <Button small={!kind} kind={kind} icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        capture={camera ? "environment" : undefined}
        onChange={take}
      />
    </>
  );
}
