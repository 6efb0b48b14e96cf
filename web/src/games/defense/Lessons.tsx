/** The introduction and the rules. */

import type { Lesson } from "../contract";
import { HeroPicture, Loot, MonsterPicture, PlayingCard } from "./Pieces";
import { setting, themeShown, useWords, words } from "./wording";

export function intro(): Lesson[] {
  const theme = themeShown.get();
  const pictures = [
    <span key="guard" class="df-lesson df-lesson-pair">
      <MonsterPicture theme={theme} suit={1} />
      <Loot theme={theme} />
    </span>,
    <span key="cards" class="df-lesson">
      <PlayingCard card={[0, 5]} theme={theme} />
    </span>,
    <span key="move" class="df-lesson df-lesson-zones">
      <HeroPicture skull={0} />
    </span>,
    <span key="together" class="df-lesson df-lesson-pair">
      <HeroPicture skull={1} />
      <HeroPicture skull={2} />
    </span>,
  ];
  const lessons = words().lessons(setting().loot);
  return lessons.map(([title = "", text = ""], nth) => ({ art: pictures[nth], title, text }));
}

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
