import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { Button, Icon, Pressable, Skull } from "../ui";
import { type Sharer, useSharing } from "./sharing";
import { TEXT } from "./text";

const MOST_SHARERS = 8;

/** A tap on a name shows that guest's screen. */
export function SharerList({ sharers, current }: { sharers: Sharer[]; current?: Sharer }) {
  const t = useText(TEXT);
  const { open } = useSharing();
  return (
    <div class="sharers">
      {sharers.map((sharer) => (
        <Pressable
          key={sharer.id}
          aria-label={t.iAm(sharer.guest.name)}
          aria-pressed={current && sharer === current}
          onClick={() => open(sharer)}
        >
          <Skull n={sharer.guest.skull} size="1.9em" />
          <bdi translate={false}>{sharer.guest.name}</bdi>
          {sharer.calls.length > 0 && <Icon name="clock" />}
        </Pressable>
      ))}
    </div>
  );
}

/** Who is on this phone, and the way to add someone. */
export function Sharers() {
  const t = useText(TEXT);
  const { me } = useRoom();
  const { phone, sharers, shown, open } = useSharing();
  if (!me || !shown) return null;
  const secretsAtStake = sharers.some(({ match }) => match);
  function add() {
    open(shown ?? null);
    phone.beginAdding();
  }
  return (
    <div class="stack center sharing">
      {sharers.length > 1 && !secretsAtStake && (
        <>
          <p class="muted small">{t.onThisPhone}</p>
          <SharerList sharers={sharers} current={shown} />
        </>
      )}
      <Button
        small
        kind="quiet"
        icon="plus"
        unavailable={sharers.length >= MOST_SHARERS && t.tooMany(MOST_SHARERS)}
        onClick={add}
      >
        {t.add}
      </Button>
    </div>
  );
}

/** During a game: whose screen this is, and who needs it next. */
export function PassBar() {
  const t = useText(TEXT);
  const { sharers, needed, shown, open } = useSharing();
  if (!shown || sharers.length < 2 || !sharers.some(({ match }) => match)) return null;
  const next = needed.find((each) => each !== shown);
  return (
    <div class="pass-bar">
      <p class="user-text small">
        <b translate={false}>{shown.guest.name}</b>
        {next && <span class="muted">{t.next(next.guest.name)}</span>}
      </p>
      <Button small icon="swap" onClick={() => open(null)}>
        {t.pass}
      </Button>
    </div>
  );
}
