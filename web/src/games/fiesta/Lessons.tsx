import { textOf, useText } from "../../i18n";
import { Garland, Skull } from "../../ui";
import type { Lesson } from "../contract";
import { CardBack, WordSkull } from "./pieces";
import { TEXT } from "./text";

export function intro(): Lesson[] {
  const { lessons, examples } = textOf(TEXT);
  const [first = "", second = ""] = examples;
  return [
    { ...lessons.write, art: <WordSkull word={first} /> },
    { ...lessons.pass, art: <WordSkull word={second} /> },
    {
      ...lessons.match,
      art: (
        <span class="fiesta-lesson">
          <Skull />
          <CardBack />
        </span>
      ),
    },
    {
      ...lessons.open,
      art: (
        <span class="fiesta-lesson">
          <Skull n={0} />
        </span>
      ),
    },
  ];
}

export function Rules() {
  const { rules } = useText(TEXT);
  return (
    <>
      <Garland size="2.5rem" />
      {rules.map(([title, text]) => (
        <div key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </div>
      ))}
    </>
  );
}
