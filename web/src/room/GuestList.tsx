/** Everyone in the room, in seating order. The host can tap anyone, and a guest themself. */

import { useState } from "preact/hooks";
import { useRoom } from "../net/context";
import { cx } from "../ui";
import { GuestRow } from "./GuestRow";
import { GuestSheet } from "./GuestSheet";
import { Watchers } from "./Keeping";

/** More than this are packed closer, so that the games stay in sight below them. */
const FEW = 4;

export function GuestList() {
  const { room, me, isHost, guest } = useRoom();
  const [picked, pick] = useState<number | null>(null);
  const subject = guest(picked);
  return (
    <>
      <ol class={cx("plain-list guests", room.guests.length > FEW && "guests-many")}>
        {room.guests.map((each) => (
          <li key={each.id}>
            <GuestRow
              guest={each}
              onPick={isHost || each === me ? () => pick(each.id) : undefined}
            />
          </li>
        ))}
      </ol>
      <Watchers />
      {subject && <GuestSheet guest={subject} onClose={() => pick(null)} />}
    </>
  );
}
