import { useEffect } from "preact/hooks";
import { useText } from "../i18n";
import { announce, Button, buzz, hush, Page, play, Skull, useQuestion } from "../ui";
import { SharerList } from "./Sharers";
import { useSharing } from "./sharing";
import { TEXT } from "./text";

/** In place of the game, while the phone goes from hand to hand. */
export function Curtain() {
  const t = useText(TEXT);
  const { sharers, needed, open } = useSharing();
  const [next] = needed;
  const title = next ? t.passTo(next.guest.name) : t.whoHasIt;
  const others = sharers.filter((each) => each !== next);
  useQuestion(next?.id);
  useEffect(() => {
    hush();
    announce(title);
    if (!next) return;
    buzz();
    play("turn");
  }, [next?.id]);
  return (
    <Page class="curtain center">
      <Skull key={next?.id} n={next?.guest.skull} size="min(8rem, 22vh)" class="pop" />
      <h1 class="user-text">{title}</h1>
      <p class="muted">{t.noPeeking}</p>
      {next && (
        <Button kind="primary" wide icon="eye" class="user-text" onClick={() => open(next)}>
          {t.iAm(next.guest.name)}
        </Button>
      )}
      {next && others.length > 0 && <h2 class="curtain-others muted small">{t.someoneElse}</h2>}
      <SharerList sharers={others} />
    </Page>
  );
}
