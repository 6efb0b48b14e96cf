import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useText } from "../i18n";
import { Button, Panel } from "../ui";
import { TEXT } from "./text";

/** A game's screen that fails must not take the room's controls down with it. */
export function ErrorBoundary({
  message,
  children,
}: {
  message?: string;
  children: ComponentChildren;
}) {
  const t = useText(TEXT);
  const [error] = useErrorBoundary((error) => console[message ? "warn" : "error"](error));
  if (!error) return <>{children}</>;
  return (
    <Panel class="stack center">
      <p role="alert">{message ?? t.broken}</p>
      <Button icon="again" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    </Panel>
  );
}
