import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { call, isRefusal } from "../net/http";
import { myToken } from "../net/token";
import { go } from "../state/route";
import { SendForm } from "../ui";
import { why } from "./api";
import { TEXT } from "./text";
import { useBusy } from "./useBusy";

/** Opens a room with a family in it and goes there, asking for the server's password if need be. */
export function useNewRoom(path: string) {
  const t = useText(TEXT);
  const [busy, run] = useBusy();
  const [fault, setFault] = useState("");
  const [guarded, setGuarded] = useState<{ body?: Blob }>();

  async function post(body?: Blob, password = "") {
    setFault("");
    const headers = {
      Authorization: `Bearer ${myToken()}`,
      "Ofrenda-Password": encodeURIComponent(password),
    };
    const room = await call<{ code: string }>(path, { method: "POST", headers, body });
    if (!isRefusal(room)) return go(room.code);
    setGuarded(room.code.includes("password") ? { body } : undefined);
    if (room.code !== "password_needed") setFault(why(room));
  }

  const asking = (
    <>
      {guarded && (
        <SendForm
          label={t.password}
          type="password"
          autocomplete="current-password"
          autoFocus
          onSend={(password) => run(() => post(guarded.body, password))}
        />
      )}
      <p class="field-error" role="alert">
        {fault}
      </p>
    </>
  );
  return { busy, asking, setFault, open: (body?: Blob) => run(() => post(body)) };
}
