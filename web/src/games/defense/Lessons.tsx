/** The introduction and the rules. */

import { useStore } from "../../state";
import { cx } from "../../ui";
import type { Lesson } from "../contract";
import { HeroPicture, Loot, MonsterPicture, PlayingCard } from "./Pieces";
import { themeShown, useWords, words } from "./wording";

function Illustration({ nth }: { nth: number }) {
  const theme = useStore(themeShown);
  const pictures = [
    <>
      <MonsterPicture theme={theme} suit={1} />
      <Loot theme={theme} />
    </>,
    <PlayingCard key="card" card={[0, 5]} theme={theme} />,
    <HeroPicture key="hero" skull={0} />,
    <>
      <HeroPicture skull={1} />
      <HeroPicture skull={2} />
    </>,
  ];
  const look = ["df-lesson-pair", null, "df-lesson-zones", "df-lesson-pair"][nth];
  return <span class={cx("df-lesson own-colours", look)}>{pictures[nth]}</span>;
}

export const intro = (): Lesson[] =>
  words().lessons.map(([title = "", text = ""], nth) => ({
    art: <Illustration nth={nth} />,
    title,
    text,
  }));

export function Rules() {
  return (
    <>
      {useWords().rules.map(([title, text]) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}
