import type { ComponentChildren } from "preact";
import { useText } from "../i18n";
import { cx, Icon } from "../ui";
import { TEXT } from "./text";

interface SpineProps {
  name: string;
  size?: number;
  family?: boolean;
  chosen: boolean;
  onPick?: () => void;
  children?: ComponentChildren;
}

/** One deck on a shelf of them, to be picked. */
export function Spine({ name, size, family, chosen, onPick, children }: SpineProps) {
  const t = useText(TEXT);
  return (
    <div class={cx("deck-spine", chosen && "deck-chosen")}>
      <label>
        <input type="radio" name="deck" checked={chosen} onChange={onPick} />
        <span class="deck-pile">{chosen && <Icon name="check" />}</span>
        <span class="grow">
          <bdi class="label user-text">{name}</bdi>
          {size !== undefined && (
            <span class="help">
              {t.cards(size)}
              {family && ` · ${t.familys}`}
            </span>
          )}
        </span>
      </label>
      {children}
    </div>
  );
}
