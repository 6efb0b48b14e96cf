/** All that a screen sees of a room that has not let it in. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { explain } from "../net/refusals";
import type { Session } from "../net/session";
import type { Outside as Shown } from "../net/types.gen";
import { go, type Role } from "../state/route";
import { Button, LanguageChoice, Page, Panel, SendForm, Skull } from "../ui";
import { LONGEST_NAME, myName } from "./arrival";
import { TEXT } from "./text";

interface Props {
  session: Session;
  outside: Shown;
  code: string;
  role: Role;
}

export function Outside({ session, outside, code, role }: Props) {
  const t = useText(TEXT);
  const [error, setError] = useState<string>();
  const hasKnocked = useRef(false);
  useEffect(() => {
    if (outside.knock === null && hasKnocked.current) setError(t.notAdmitted);
    hasKnocked.current = outside.knock !== null;
  }, [outside.knock]);

  async function knock(name: string | null) {
    const reply = await session.request({ type: "knock", name });
    setError(reply.type === "error" ? explain(reply) : undefined);
    if (name && reply.type === "ok") myName.set(name);
    return false;
  }

  const isRemoved = outside.reason === "removed";
  return (
    <Page tv={role === "tv"} class="joining outside">
      <div class="stack center">
        <Skull size="6rem" />
        <h1>{isRemoved ? t.youWereRemoved : t.isLocked(code)}</h1>
      </div>
      {isRemoved ? (
        <p class="center muted">{t.untilForgiven}</p>
      ) : outside.knock !== null ? (
        <div class="stack center" role="status">
          <p>{t.showToBeLetIn}</p>
          <p class="display claim-number">{outside.knock}</p>
          {role === "guest" && <p class="muted small">{t.orFromTheTerminal}</p>}
        </div>
      ) : role === "guest" ? (
        <Panel class="stack">
          <SendForm
            label={t.yourName}
            action={t.knockNow}
            value={myName.get()}
            limit={LONGEST_NAME}
            autocomplete="given-name"
            autocapitalize="words"
            spellcheck={false}
            error={error}
            onInput={() => setError(undefined)}
            onSend={knock}
          />
          <p class="muted small">{t.sameNameAsBefore}</p>
        </Panel>
      ) : (
        <div class="stack center">
          <p role="alert">{error}</p>
          <Button kind="primary" icon="bell" autoFocus onClick={() => knock(null)}>
            {t.knockToWatch}
          </Button>
        </div>
      )}
      <div class="row center joining-foot">
        <Button kind="quiet" small onClick={() => go()}>
          {t.tryAnotherCode}
        </Button>
        <LanguageChoice hideLabel />
      </div>
    </Page>
  );
}
