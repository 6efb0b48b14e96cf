/** Controls for picking a value. Real inputs lie beneath, for keyboards and screen readers. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useText } from "../i18n";
import { IconButton } from "./Button";
import { Icon } from "./Icon";
import { play } from "./sound";
import { TEXT } from "./text";

interface Control<T> {
  label: string;
  /** A line of explanation. */
  help?: string;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

interface ChoiceProps<T> extends Control<T> {
  options: readonly { value: T; label: ComponentChildren; lang?: string }[];
  hideLabel?: boolean;
}

export function Choice<T extends string | number | boolean | null>(props: ChoiceProps<T>) {
  const { label, hideLabel, help, options, value, onChange, disabled } = props;
  const name = useId();
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend class={hideLabel ? "sr-only" : "label"}>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={String(option.value)} lang={option.lang}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => {
                play("tap");
                onChange(option.value);
              }}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {help && <p class="help">{help}</p>}
    </fieldset>
  );
}

function Caption({ label, help }: { label: string; help?: string }) {
  return (
    <span class="setting-caption">
      <span class="label">{label}</span>
      {help && <span class="help">{help}</span>}
    </span>
  );
}

export function Toggle({ label, help, value, onChange, disabled }: Control<boolean>) {
  return (
    <label class="setting toggle">
      <Caption label={label} help={help} />
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        disabled={disabled}
        onChange={() => {
          play("tap");
          onChange(!value);
        }}
      />
      <span class="toggle-track">
        <span class="toggle-thumb">{value && <Icon name="check" />}</span>
      </span>
    </label>
  );
}

interface StepperProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function Stepper(props: StepperProps) {
  const { label, help, value, onChange, disabled, min, max, step = 1, format = String } = props;
  const t = useText(TEXT);
  // At either end the button only looks spent: disabling it would drop a keyboard's focus.
  const towards = (next: number) => ({
    kind: "secondary" as const,
    repeats: true,
    disabled,
    "aria-disabled": next === value,
    onClick: () => next !== value && onChange(next),
  });
  return (
    <div class="setting">
      <Caption label={label} help={help} />
      <span class="stepper">
        <IconButton icon="minus" label={t.less(label)} {...towards(Math.max(min, value - step))} />
        <output aria-label={label}>{format(value)}</output>
        <IconButton icon="plus" label={t.more(label)} {...towards(Math.min(max, value + step))} />
      </span>
    </div>
  );
}
