import { useRef, useState } from "preact/hooks";
import { SHELF } from "../games/catalog";
import { useText } from "../i18n";
import { call, isRefusal } from "../net/http";
import { lazy } from "../net/lazy";
import { explain } from "../net/refusals";
import { lastRoom, soloGame } from "../room/arrival";
import { GameBox } from "../room/GameBox";
import { go, parseRoute } from "../state/route";
import { Button, LanguageChoice, Logo, Page, Panel, SendForm, Sheet, toast } from "../ui";
import { TEXT } from "./text";
import "./home.css";

const KeepsakeSheet = lazy(async () => (await import("../family/KeepsakeSheet")).KeepsakeSheet);

interface Plan {
  tv?: boolean;
  solo?: string;
}

export function Home() {
  const t = useText(TEXT);
  const [returning, setReturning] = useState(false);
  const [picking, setPicking] = useState(false);
  const [badCode, setBadCode] = useState(false);
  const [guarded, setGuarded] = useState<{ plan: Plan; error?: string }>();
  const opening = useRef(false);
  const last = lastRoom();

  async function open(plan: Plan = {}, password?: string) {
    if (opening.current) return false;
    opening.current = true;
    const room = await call<{ code: string }>("api/rooms", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ password }),
    });
    opening.current = false;
    if (!isRefusal(room)) {
      soloGame.set(plan.solo ?? null);
      go(room.code, ...(plan.tv ? ["tv"] : []));
    } else if (room.code.includes("password")) {
      setGuarded({ plan, error: password && explain(room) });
    } else {
      toast(explain(room), "bad");
    }
    return false;
  }

  function join(text: string) {
    // A whole link may be pasted here, or a code with the punctuation of its message.
    const linked = parseRoute(text.replace(/^[^#]*/, ""));
    const code = linked.page === "room" ? linked.code : text.replace(/[\s\p{P}]/gu, "");
    if (/^[a-z]{4,12}$/i.test(code)) go(code.toUpperCase());
    else setBadCode(true);
    return false;
  }

  return (
    <Page class="home">
      <h1>
        <Logo />
      </h1>
      <p class="center muted">{t.tagline}</p>
      {last && (
        <Button icon="back" wide onClick={() => go(last)}>
          {t.back(last)}
        </Button>
      )}
      <Panel>
        <SendForm
          class="home-code"
          label={t.code}
          action={t.join}
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          error={badCode && t.badCode}
          onInput={() => setBadCode(false)}
          onSend={join}
        />
      </Panel>
      <div class="home-choices">
        <Button kind="primary" icon="plus" onClick={() => open()}>
          {t.start}
        </Button>
        <Button icon="bot" onClick={() => setPicking(true)}>
          {t.withBots}
        </Button>
      </div>
      <div class="row center">
        <Button kind="quiet" small icon="tv" onClick={() => open({ tv: true })}>
          {t.asTv}
        </Button>
        <Button kind="quiet" small icon="again" onClick={() => go("replay")}>
          {t.openReplay}
        </Button>
        <Button kind="quiet" small icon="heart" onClick={() => setReturning(true)}>
          {t.openKeepsake}
        </Button>
      </div>
      <footer class="stack center">
        <LanguageChoice hideLabel />
        <p class="small muted">{t.unofficial}</p>
      </footer>
      <Sheet open={picking} title={t.pickGame} onClose={() => setPicking(false)}>
        {SHELF.map((cover) => (
          <GameBox key={cover.id} game={cover.id} onPick={() => open({ solo: cover.id })} />
        ))}
      </Sheet>
      {returning && <KeepsakeSheet onClose={() => setReturning(false)} />}
      {guarded && (
        <Sheet title={t.start} onClose={() => setGuarded(undefined)}>
          <SendForm
            label={t.password}
            type="password"
            autocomplete="current-password"
            autoFocus
            error={guarded.error}
            onSend={(password) => open(guarded.plan, password)}
          />
        </Sheet>
      )}
    </Page>
  );
}
