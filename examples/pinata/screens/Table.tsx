import { useText } from "../../i18n";
import { ActionBar, Button, Marigold, Toggle } from "../../ui";
import type { OptionsProps, TableProps } from "../contract";
import { TEXT } from "./text";
import type { Event, Move, Options, View } from "./types.gen";

export function Table({ view, seats, waits, play }: TableProps<View, Move, Event>) {
  const t = useText(TEXT);
  const name = seats[view.winner ?? view.turn]?.name ?? "";
  return (
    <>
      <div class="stack center">
        <Marigold size="10rem" />
        <h2>{view.winner === null ? t.turn(name) : t.broke(name)}</h2>
      </div>
      {view.can_swing && (
        <ActionBar>
          <Button kind="primary" onClick={() => play({ type: "swing" }, { wait: waits[0]?.id })}>
            {t.swing}
          </Button>
        </ActionBar>
      )}
    </>
  );
}

export function OptionsForm({ options, change, tv }: OptionsProps<Options>) {
  const t = useText(TEXT);
  const choose = (tough: boolean) => change?.({ tough });
  return tv ? null : (
    <Toggle label={t.tough} value={options.tough} disabled={!change} onChange={choose} />
  );
}

export function Rules() {
  return <p>{useText(TEXT).rule}</p>;
}
