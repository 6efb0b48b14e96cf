/** Between games the TV rests on the altar, and slowly tells each one's story. */

import type { ComponentChildren } from "preact";
import { useText } from "../i18n";
import { useStore } from "../state";
import { Card, cx, Page, PetalShower } from "../ui";
import { Frame, tint } from "./Frame";
import { Ofrenda } from "./Ofrenda";
import { Chain, Loves } from "./pieces";
import { family, useAltar } from "./state";
import type { Leaf } from "./telling";
import { TEXT } from "./text";
import { fitting, MOST_ON_TV } from "./tiers";
import type { PersonView } from "./types.gen";
import { useTelling } from "./useTelling";
import "./tv.css";

const LOVES_LETTERS = 120;
const LONG_NAME = 22;

export interface TvAltarProps {
  /** Stands under the story. */
  side: ComponentChildren;
  /** Stands at the altar's foot. */
  foot: ComponentChildren;
  /** Takes the story's place. */
  children?: ComponentChildren;
}

export function TvAltar({ side, foot, children }: TvAltarProps) {
  const t = useText(TEXT);
  const people = useAltar();
  const name = useStore(family)?.name;
  const telling = useTelling(people);
  // More than fit take turns, in even shares, as the telling reaches them.
  const share = Math.ceil(people.length / Math.ceil(people.length / MOST_ON_TV));
  const first = telling ? share * Math.floor(people.indexOf(telling.person) / share) : 0;
  return (
    <Page tv class="tv-altar">
      {telling?.leaf.kind === "welcome" && <PetalShower key={telling.person.id} />}
      <div class="tv-altar-main">
        <Ofrenda
          tv
          people={people.slice(first, first + share)}
          lit={children ? undefined : telling?.person.id}
        />
        {foot}
      </div>
      <div class="tv-altar-side">
        <h1 class="center" dir="auto">
          {name || t.title}
        </h1>
        {children ?? (telling && <Story {...telling} />)}
        {side}
      </div>
    </Page>
  );
}

function Story({ person, leaf }: { person: PersonView; leaf: Leaf }) {
  const t = useText(TEXT);
  const opening = leaf.kind === "welcome" || leaf.kind === "portrait";
  return (
    <Card
      key={person.id}
      accent={tint(person.id)}
      class={cx("tv-story", opening && "tv-story-opening")}
    >
      <div class="tv-story-head">
        <Frame person={person} whole={opening} />
        <div>
          {leaf.kind === "welcome" && <p class="loves-title">{t.broughtBy(person.by)}</p>}
          <h2
            class={cx(person.name.length > LONG_NAME && "tv-story-long")}
            dir="auto"
            translate={false}
          >
            {person.name}
          </h2>
          <p class="muted" dir="auto">
            {person.years}
          </p>
        </div>
      </div>
      <div key={JSON.stringify(leaf)} class="tv-story-page">
        {leaf.kind === "words" && leaf.by && <p class="loves-title">{t.remembers(leaf.by)}</p>}
        {leaf.kind === "words" && <p dir="auto">{leaf.text}</p>}
        {leaf.kind === "chain" && <Chain chain={leaf.chain} />}
        {leaf.kind === "loves" && person.hint && (
          <p class="tv-story-hint" dir="auto">
            {person.hint}
          </p>
        )}
        {leaf.kind === "loves" && (
          <Loves traits={fitting(person.traits, LOVES_LETTERS - person.hint.length / 3)} />
        )}
      </div>
    </Card>
  );
}
