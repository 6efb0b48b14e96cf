import { useState } from "preact/hooks";
import { useText } from "../../i18n";
import { Button, Pressable } from "../../ui";
import type { PlayerProps } from "./props";
import { TEXT } from "./text";

interface Choice {
  lines: string[];
  chosen?: string;
  unavailable?: string | false;
  onPick: (line: string) => void;
}

/** A few lines to pick from in place of typing, for a guest with the helping hand. */
export function Suggested({ view, you, lines, chosen, unavailable, onPick }: PlayerProps & Choice) {
  return (
    <div class="nh-targets" lang={view.languages[you.seat]} translate={false}>
      {lines.map((line) => (
        <Pressable
          key={line}
          class="nh-target nh-suggested user-text"
          aria-pressed={line === chosen}
          unavailable={unavailable}
          onClick={() => onPick(line)}
        >
          {line}
        </Pressable>
      ))}
    </div>
  );
}

/** A tap reads a line aloud, so that someone who cannot read hears it before they send it. */
export function SuggestedLine(props: PlayerProps & Choice & { action: string }) {
  const { lines, action, onPick } = props;
  const [chosen, setChosen] = useState<string>();
  const line = lines.find((each) => each === chosen);
  const t = useText(TEXT);
  return (
    <>
      <Suggested {...props} chosen={line} onPick={setChosen} />
      <Button
        kind="primary"
        small
        wide
        unavailable={!line && t.pickFirst}
        onClick={() => line && onPick(line)}
      >
        {action}
      </Button>
    </>
  );
}
