/** Between games, on a phone. */

import { useRef, useState } from "preact/hooks";
import { DeckTools } from "../decks";
import { coverOf, useGame } from "../games/catalog";
import { LANGUAGES, useText } from "../i18n";
import { LANGUAGE_CODES } from "../i18n/languages.gen";
import { Microphones, MissingReferee } from "../listen";
import { useRoom } from "../net/context";
import { NextGameNote, TablePlan, WaysToPlay } from "../party";
import { Sharers } from "../sharing";
import { ActionBar, Button, Choice, Hint, Page, Panel, Sheet } from "../ui";
import { AltarButton } from "./AltarButton";
import { Bar } from "./Bar";
import { GameBox } from "./GameBox";
import { GameOptions } from "./GameOptions";
import { GuestList } from "./GuestList";
import { HouseRules } from "./HouseRules";
import { Invitation, useAddress } from "./Invitation";
import { DeletionDate } from "./Keeping";
import { RulesSheet } from "./Lessons";
import { Scoreboard } from "./Scoreboard";
import { TEXT } from "./text";

export function Lobby() {
  const t = useText(TEXT);
  const { room, isHost, games, send } = useRoom();
  const [inviting, setInviting] = useState(false);
  const most = games.find(({ id }) => id === room.settings.game)?.most ?? 0;
  const willing = room.guests.filter(({ bot, plays, online }) => !bot && plays && online).length;
  const isCrowded = willing > most && !room.settings.open_house && (isHost || room.settings.split);
  return (
    <Page>
      <Bar>
        <h1 class="bar-code">{t.room(room.code)}</h1>
      </Bar>
      <Microphones />
      {isHost && <Hint id="host">{t.hostHint}</Hint>}
      <section class="stack">
        <GuestList />
        <div class="row center">
          <Button small icon="qr" onClick={() => setInviting(true)}>
            {t.invite}
          </Button>
          {isHost && (
            <Button small icon="bot" question="bots" onClick={() => send({ type: "add_bot" })}>
              {t.addBot}
            </Button>
          )}
        </div>
        <Sharers />
      </section>
      {isCrowded && <TablePlan />}
      <AltarButton />
      <NextGame />
      {room.results.length > 0 && (
        <Panel class="stack">
          <h2>{t.tonight}</h2>
          <Scoreboard />
          {isHost && (
            <Button icon="star" onClick={() => send({ type: "show_altar", shown: true })}>
              {t.toAltar}
            </Button>
          )}
        </Panel>
      )}
      <DeletionDate />
      <ActionBar>
        <StartButton />
      </ActionBar>
      <Sheet open={inviting} title={t.invite} onClose={() => setInviting(false)}>
        <Invitation />
      </Sheet>
    </Page>
  );
}

function NextGame() {
  const t = useText(TEXT);
  const { room, isHost, games, send } = useRoom();
  const { settings } = room;
  const game = useGame(settings.game);
  const { address } = useAddress();
  const [reading, setReading] = useState(false);
  const shelf = games.filter(({ id }) => coverOf(id) && (isHost || id === settings.game));

  function pick(id: string) {
    const isNew = id !== settings.game && !room.results.some((result) => result.game === id);
    const people = room.guests.filter((guest) => !guest.bot).length;
    send({ type: "configure", game: id, options: isNew ? coverOf(id)?.suggest?.(people) : null });
  }

  return (
    <section class="stack">
      <h2>{isHost ? t.pickGame : t.nextGame}</h2>
      {shelf.map((each) => (
        <GameBox
          key={each.id}
          game={each.id}
          seats={each}
          chosen={each.id === settings.game}
          onPick={isHost ? () => pick(each.id) : undefined}
        />
      ))}
      <Button icon="book" onClick={() => setReading(true)}>
        {t.howToPlay}
      </Button>
      <Panel class="stack">
        <GameOptions />
        <MissingReferee />
        <Choice
          label={t.wordLanguage}
          options={LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value] }))}
          value={settings.language}
          disabled={!isHost}
          onChange={(language) => send({ type: "configure", language })}
        />
        <DeckTools />
        {isHost && <HouseRules />}
        {isHost && <WaysToPlay address={address} />}
      </Panel>
      {reading && game && <RulesSheet game={game} onClose={() => setReading(false)} />}
    </section>
  );
}

function StartButton() {
  const t = useText(TEXT);
  const { room, isHost, games, guest, send } = useRoom();
  const starting = useRef(false);
  if (room.settings.open_house) return <NextGameNote />;
  if (!isHost) {
    const host = guest(room.host);
    return (
      <p class="center muted" role="status">
        {host ? t.waitingForHost(host.name) : t.nobodyYet}
      </p>
    );
  }
  const least = games.find(({ id }) => id === room.settings.game)?.least ?? 0;
  // Whoever needs bots anyway gets as many as make the game good, not merely legal.
  const company = Math.max(least, 1 + (coverOf(room.settings.game)?.soloBots ?? 0));
  const missing = room.lineup.length < least ? company - room.lineup.length : 0;
  const tables = room.lineups.length;
  async function start() {
    if (starting.current) return;
    starting.current = true;
    await Promise.all(Array.from({ length: missing }, () => send({ type: "add_bot" })));
    await send({ type: "start" });
    starting.current = false;
  }
  return (
    <Button kind="primary" icon="play" onClick={start}>
      {missing ? t.startWithBots(missing) : tables > 1 ? t.startTables(tables) : t.start}
    </Button>
  );
}
