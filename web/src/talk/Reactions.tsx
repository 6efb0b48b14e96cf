/** Reactions and lines of chat, floating over whatever is on the screen. */

import { useEffect, useRef, useState } from "preact/hooks";
import { textOf, useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Reacted, Said } from "../net/types.gen";
import { announce, Pressable, Skull } from "../ui";
import { TEXT } from "./text";

type Reaction = Reacted["reaction"];

const HEAD =
  "M20 2c10 0 17 7 17 16 0 7-3 9-6 11 0 6-4 9-11 9S9 35 9 29c-3-2-6-4-6-11C3 9 10 2 20 2";
const HEART = "c-11-7-4-14 0-8 4-6 11 1 0 8";

/** Each face's colour, what is filled in on it, and what is drawn in line. */
const FACES: Record<Reaction, [string, string, string]> = {
  laugh: ["gold", "M12 25h16c0 12-16 12-16 0", "M9 18q4-7 8 0M23 18q4-7 8 0"],
  love: ["magenta", `M13 21${HEART}M27 21${HEART}`, "M15 29q5 5 10 0"],
  gasp: ["turquoise", "M13 11a5 5 0 1 0 .1 0M27 11a5 5 0 1 0 .1 0M20 25a3.5 5 0 1 0 .1 0", ""],
  cheer: [
    "marigold",
    "M13 10l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM27 10l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM14 27h12c0 9-12 9-12 0",
    "",
  ],
  groan: ["violet", "", "M10 13l7 7M17 13l-7 7M23 13l7 7M30 13l-7 7M14 31q3-4 6-1t6-1"],
};

const REACTIONS = Object.keys(FACES) as Reaction[];

function Face({ reaction }: { reaction: Reaction }) {
  const [colour, filled, drawn] = FACES[reaction];
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <path d={HEAD} fill={`var(--${colour})`} />
      <path d={filled} fill="var(--ink)" />
      <path d={drawn} fill="none" stroke="var(--ink)" stroke-width="2.5" stroke-linecap="round" />
    </svg>
  );
}

export function Reactions() {
  const t = useText(TEXT);
  const { table, send } = useRoom();
  return (
    <div class="reactions">
      {REACTIONS.map((reaction) => (
        <Pressable
          key={reaction}
          repeats
          aria-label={t.reactions[reaction]}
          unavailable={table?.talk === "silent" && t.silence}
          onClick={() => send({ type: "react", reaction })}
        >
          <Face reaction={reaction} />
        </Pressable>
      ))}
    </div>
  );
}

const MOST_AT_ONCE = 12;
const LINGER_MS = 5000;

export function Floaters() {
  const { session, room, guest } = useRoom();
  const [floating, setFloating] = useState<{ id: number; x: number; what: Reacted | Said }[]>([]);
  const count = useRef(0);
  useEffect(
    () =>
      session.listen((what) => {
        if (what.type !== "reacted" && what.type !== "said") return;
        if (what.type === "said") announce(textOf(TEXT).says(what.name, what.text));
        const id = count.current++;
        setFloating((all) => [...all, { id, x: Math.random(), what }].slice(-MOST_AT_ONCE));
        setTimeout(() => setFloating((all) => all.filter((each) => each.id !== id)), LINGER_MS);
      }),
    [session],
  );
  const lines = floating.flatMap(({ id, what }) =>
    what.type === "said" && what.guest !== room.you ? [{ id, ...what }] : [],
  );
  return (
    <div class="floaters" aria-hidden="true">
      {floating.map(
        ({ id, x, what }) =>
          what.type === "reacted" && (
            <span key={id} class="floater" style={{ "--x": x }}>
              <Face reaction={what.reaction} />
              <bdi>{guest(what.guest)?.name}</bdi>
            </span>
          ),
      )}
      {lines.slice(-2).map((line) => (
        <p key={line.id} class="bubble paper chat-line rise">
          <Skull n={guest(line.guest)?.skull} size="1.6em" />
          <bdi>{line.text}</bdi>
        </p>
      ))}
    </div>
  );
}
