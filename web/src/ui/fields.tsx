/** Typing. The browser owns the text, so that no update can disturb a caret or a composition. */

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, IconButton } from "./Button";
import { cx } from "./classes";
import { Icon } from "./Icon";
import { TEXT } from "./text";

type Native = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "name"
  | "placeholder"
  | "lang"
  | "autocomplete"
  | "autocapitalize"
  | "spellcheck"
  | "inputMode"
  | "enterkeyhint"
  | "maxLength"
>;

interface TextFieldProps extends Native {
  label: string;
  type?: "text" | "password";
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** Written to the field only when it changes. */
  value?: string;
  onInput?: (text: string) => void;
  error?: string | false | null;
  autoFocus?: boolean;
  inputRef?: { current: HTMLInputElement | null };
  class?: string;
  /** Stands beside the input. */
  children?: ComponentChildren;
}

/** Safari ends a composition before its Enter arrives, and marks that key with code 229. */
function holdEnterWhileComposing(event: KeyboardEvent) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

/** Writes a changed value, but never into a composition: Android would repeat its letters. */
function useValue(input: { current: HTMLInputElement | null }, value: string | undefined) {
  const composing = useRef(false);
  useLayoutEffect(() => {
    const note = (event: Event) => {
      composing.current = event.type === "compositionstart";
    };
    input.current?.addEventListener("compositionstart", note);
    input.current?.addEventListener("compositionend", note);
  }, [input]);
  useLayoutEffect(() => {
    const line = input.current;
    if (!line || value === undefined || line.value === value) return;
    if (!composing.current || value === "") line.value = value;
  }, [value, input]);
}

export function TextField(props: TextFieldProps) {
  const { label, hideLabel, value, onInput, error, autoFocus, inputRef, ...others } = props;
  const { class: extra, children, type = "text", ...native } = others;
  const id = useId();
  const own = useRef<HTMLInputElement | null>(null);
  const input = inputRef ?? own;
  useValue(input, value);
  useLayoutEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus, input]);
  return (
    <div class={cx("field", extra)}>
      <label for={id} class={hideLabel ? "sr-only" : "label"}>
        {label}
      </label>
      <div class="field-line">
        <input
          id={id}
          ref={input}
          type={type as "text"}
          dir="auto"
          autocomplete="off"
          data-autofocus={autoFocus || undefined}
          aria-invalid={error ? true : undefined}
          aria-describedby={`${id}-error`}
          onInput={(event) => onInput?.(event.currentTarget.value)}
          onKeyDown={holdEnterWhileComposing}
          {...native}
        />
        {children}
      </div>
      <p id={`${id}-error`} class="field-error" aria-live="polite">
        {error && <Icon name="warning" />}
        {error}
      </p>
    </div>
  );
}

interface SendFormProps extends Omit<TextFieldProps, "children" | "maxLength"> {
  /** Gets the text trimmed and composed. The field then clears, unless this gives false. */
  onSend: (text: string) => unknown;
  /** Words for the button, in place of an arrow. */
  action?: string;
  /** Longer text is refused with a message, never cut short. */
  limit?: number;
  unavailable?: string | false | null;
}

/** One line of text and its button. */
export function SendForm(props: SendFormProps) {
  const { onSend, action, limit, unavailable, error, onInput, inputRef, ...field } = props;
  const t = useText(TEXT);
  const own = useRef<HTMLInputElement | null>(null);
  const input = inputRef ?? own;
  const sending = useRef(false);
  const [tooLong, setTooLong] = useState(false);

  async function send(line: HTMLInputElement) {
    const typed = line.value;
    const text = typed.normalize("NFC").trim();
    if (!text) return line.focus();
    if (limit !== undefined && [...text].length > limit) return setTooLong(true);
    sending.current = true;
    try {
      if ((await onSend(text)) === false || !line.value.startsWith(typed)) return;
      // Whatever was typed while the line was on its way stays.
      line.value = line.value.slice(typed.length);
      onInput?.(line.value);
    } finally {
      sending.current = false;
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    if (input.current && !sending.current && !unavailable) send(input.current);
  }

  function edit(text: string) {
    setTooLong(false);
    onInput?.(text);
  }

  const button = {
    type: "submit",
    kind: "primary",
    unavailable,
    // The field keeps the focus, so that the keyboard stays up.
    onMouseDown: (event: Event) => event.preventDefault(),
  } as const;
  return (
    <form class="send-form" onSubmit={submit}>
      <TextField
        enterkeyhint="send"
        {...field}
        inputRef={input}
        onInput={edit}
        error={tooLong && limit ? t.tooLong(limit) : error}
      >
        {action ? (
          <Button {...button}>{action}</Button>
        ) : (
          <IconButton {...button} icon="send" label={t.send} />
        )}
      </TextField>
    </form>
  );
}
