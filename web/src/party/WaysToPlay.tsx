/** The host's switches for a class, a library or a stream. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, copy, Sheet, Toggle, toast } from "../ui";
import { TEXT } from "./text";

/** `address` is where other phones reach this server. */
export function WaysToPlay({ address }: { address: string }) {
  const t = useText(TEXT);
  const { room, ownsRoom, games, send } = useRoom();
  const [open, setOpen] = useState(false);
  const { settings, audience } = room;
  const hasWords = games.find(({ id }) => id === settings.game)?.deck_kind;
  const link = `${address}#/${audience}/watch`;
  const toggle = (name: "bilingual" | "learners" | "open_house" | "hide_code") => ({
    value: settings[name],
    onChange: (on: boolean) => send({ type: "configure", [name]: on }),
  });
  return (
    <>
      {hasWords && <Toggle label={t.bilingual} help={t.bilingualHelp} {...toggle("bilingual")} />}
      <Button small kind="quiet" icon="settings" onClick={() => setOpen(true)}>
        {t.moreWays}
      </Button>
      <Sheet open={open} title={t.moreWays} onClose={() => setOpen(false)}>
        <Toggle label={t.learners} help={t.learnersHelp} {...toggle("learners")} />
        {ownsRoom && (
          <>
            <Toggle label={t.openHouse} help={t.openHouseHelp} {...toggle("open_house")} />
            <Toggle label={t.hideCode} help={t.hideCodeHelp} {...toggle("hide_code")} />
            <Toggle
              label={t.audience}
              help={t.audienceHelp}
              value={audience !== null}
              onChange={(on) => send({ type: "invite_audience", on })}
            />
          </>
        )}
        {audience && (
          <>
            <p class="highlight user-text" translate={false}>
              {link}
            </p>
            <Button icon="copy" onClick={async () => toast((await copy(link)) ? t.copied : link)}>
              {t.copyLink}
            </Button>
          </>
        )}
      </Sheet>
    </>
  );
}
