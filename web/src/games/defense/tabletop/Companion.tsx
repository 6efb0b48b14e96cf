/** For people with their own miniatures: the deck, the books and the dice. */

import { language } from "../../../i18n";
import { remembered, useStore } from "../../../state";
import { ActionBar, Button, Confirm, play as sound, speak, Toggle } from "../../../ui";
import { useEvents } from "../../contract";
import { PlayingCard } from "../Pieces";
import { figuresOf, offeringsLeft } from "../score";
import type { Ledger } from "../types.gen";
import type { Props } from "../useShow";
import { useWords } from "../wording";
import { Entries, Heroes, Packs } from "./Books";
import { Dice } from "./Dice";
import { describeBooks, orders } from "./wording";
import "./tabletop.css";

const aloud = remembered("defense.aloud", true);

const isOver = ({ view, ledger }: Props & { ledger: Ledger }) =>
  !offeringsLeft(view) || !ledger.packs.some(figuresOf);

function Call(props: Props & { ledger: Ledger }) {
  const { table: t, round, reshuffled } = useWords();
  const { view, ledger } = props;
  const { card } = ledger;
  const next = view.cards_to_come ? t.cardsToGo(view.cards_to_come) : t.heroesAct;
  return (
    <section class="df-call">
      <PlayingCard key={ledger.turns} card={card?.card} theme={view.night.theme} />
      <div class="df-orders user-text">
        {(card ? orders(card, view) : [t.turnFirst]).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <p class="df-then">
        {card?.reshuffled && `${reshuffled} `}
        {`${round(view.round)} · `}
        <b>{isOver(props) ? t.allOver : next}</b>
      </p>
    </section>
  );
}

export function Companion(props: Props & { ledger: Ledger }) {
  const t = useWords().table;
  const { view, seats, seat, log, waits, tv, replay, play } = props;
  const [speaks, tongue] = [useStore(aloud), useStore(language)];
  const keeps = seat !== null && !replay;
  useEvents(log, (events) => {
    for (const event of events) {
      if (event.type === "rolled") sound("dice");
      if (event.type !== "turned") continue;
      sound("card");
      const heroes = view.cards_to_come ? "" : t.heroesAct;
      if (tv || (keeps && speaks)) speak(`${describeBooks(event, seats, view)} ${heroes}`, tongue);
    }
  });
  const finish = () => play({ type: "finish" });
  return (
    <>
      <div class="df-companion">
        <Call {...props} />
        <Heroes {...props} keeps={keeps} />
        <Packs {...props} />
        <Dice {...props} keeps={keeps} />
        {keeps && (
          <>
            <Entries {...props} />
            <Toggle label={t.aloud} help={t.aloudHelp} value={speaks} onChange={aloud.set} />
            <Confirm icon="clock" question={t.endEarlyAsk} onConfirm={finish}>
              {t.endEarly}
            </Confirm>
          </>
        )}
      </div>
      {keeps && (
        <ActionBar>
          {isOver(props) ? (
            <Button key="finish" kind="primary" wide onClick={finish}>
              {t.finish}
            </Button>
          ) : (
            <Button
              kind="primary"
              wide
              onClick={() => {
                scrollTo(0, 0);
                play({ type: "draw" }, { wait: waits[0]?.id });
              }}
            >
              {t.draw}
            </Button>
          )}
        </ActionBar>
      )}
    </>
  );
}
