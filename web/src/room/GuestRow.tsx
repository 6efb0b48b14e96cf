import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { GuestView } from "../net/types.gen";
import { cx, Icon, type IconName, Pressable, Skull } from "../ui";
import { TEXT } from "./text";

/** A guest's skull and name, with whatever the table should know about them. */
export function GuestRow({ guest, onPick }: { guest: GuestView; onPick?: () => void }) {
  const t = useText(TEXT);
  const { room, table } = useRoom();
  const underWay = room.tables.filter(({ over }) => !over);
  const own = underWay.find(({ seats }) => seats.some((sitter) => sitter.guest === guest.id));
  const seat = own?.seats.findIndex((sitter) => sitter.guest === guest.id) ?? -1;
  const waits = own?.match === table?.match ? table?.waits : undefined;
  const planned = room.lineups.findIndex((lineup) => lineup.includes(guest.id)) + 1;
  const number =
    room.tables.length > 1 ? own?.number : !room.playing && room.lineups.length > 1 && planned;
  const tags: [boolean | undefined, IconName, string][] = [
    [guest.id === room.you, "person", t.you],
    [guest.id === (room.absent_host ?? room.host), "crown", t.host],
    [guest.id === room.host && guest.id !== (room.absent_host ?? room.host), "star", t.deputy],
    [!!number, "list", t.atTable(number || 0)],
    [guest.bot, "bot", t.bot],
    [!guest.online, "offline", t.away],
    [own?.seats[seat]?.stand_in, "bot", t.botIsPlaying],
    [
      underWay.length
        ? !room.tables.some(({ seats }) => seats.some((s) => s.guest === guest.id))
        : !planned,
      "eye",
      t.watching,
    ],
    [waits?.some((wait) => wait.seats.includes(seat)), "clock", t.awaited],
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
