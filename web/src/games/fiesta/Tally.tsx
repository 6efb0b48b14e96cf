import { useText } from "../../i18n";
import { Icon, Skull } from "../../ui";
import type { Props } from "./props";
import { TEXT } from "./text";
import { decision } from "./wording";

/** How the last vote went, and which card won. */
export function Tally({ view, seats }: Pick<Props, "view" | "seats">) {
  const t = useText(TEXT);
  const ballot = view.ballots[view.ballots.length - 1];
  if (!ballot) return null;
  const { word = "", card: left = null } = view.circle[ballot.skull] ?? {};
  const side = (keep: boolean) => (
    <span class={keep ? "tally-yes" : "tally-no"}>
      <Icon name={keep ? "check" : "close"} />
      {ballot.votes.filter((vote) => vote === keep).length}
      {seats.map(
        ({ name, skull }, seat) =>
          ballot.votes[seat] === keep && (
            <Skull key={seat} n={skull} label={(keep ? t.votedYes : t.votedNo)(name)} />
          ),
      )}
    </span>
  );
  return (
    <div key={view.ballots.length} class="tally panel pop">
      <p class="tally-sides display">
        {side(true)}
        {side(false)}
      </p>
      <p class="user-text">
        <strong>{t.lastVote}</strong> {decision({ ...ballot, word, name: ballot.card.name }, seats)}{" "}
        {!ballot.kept && left && t.lastCard(left.name)}
      </p>
    </div>
  );
}
