import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { GuestView } from "../net/types.gen";
import { cx, Icon, type IconName, Pressable, Skull } from "../ui";
import { TEXT } from "./text";

/** A guest's skull and name, with whatever the table should know about them. */
export function GuestRow({ guest, onPick }: { guest: GuestView; onPick?: () => void }) {
  const t = useText(TEXT);
  const { room, table } = useRoom();
  const seats = table?.outcome ? undefined : room.playing?.seats;
  const seat = seats?.findIndex((sitter) => sitter.guest === guest.id) ?? -1;
  const tags: [boolean | undefined, IconName, string][] = [
    [guest.id === room.you, "person", t.you],
    [guest.id === (room.absent_host ?? room.host), "crown", t.host],
    [guest.id === room.host && guest.id !== (room.absent_host ?? room.host), "star", t.deputy],
    [guest.bot, "bot", t.bot],
    [!guest.online, "offline", t.away],
    [seats?.[seat]?.stand_in, "bot", t.botIsPlaying],
    [seats ? seat < 0 : !room.lineup.includes(guest.id), "eye", t.watching],
    [table?.waits.some((wait) => wait.seats.includes(seat)), "clock", t.awaited],
  ];
  const look = cx("guest", !guest.online && "guest-away");
  const body = (
    <>
      <Skull key={guest.skull} n={guest.skull} class="pop" />
      <span class="guest-text">
        <bdi class="guest-name" translate={false}>
          {guest.name}
        </bdi>
        <span class="guest-tags">
          {tags
            .filter(([applies]) => applies)
            .map(([, icon, text]) => (
              <span key={text}>
                <Icon name={icon} />
                {text}
              </span>
            ))}
        </span>
      </span>
    </>
  );
  return onPick ? (
    <Pressable class={look} onClick={onPick}>
      {body}
    </Pressable>
  ) : (
    <div class={look}>{body}</div>
  );
}
