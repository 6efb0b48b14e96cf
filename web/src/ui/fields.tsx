/** Typing. The browser owns the text, so that no update can disturb a caret or a composition. */

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../i18n";
import { useDraft } from "../state";
import { Button, IconButton } from "./Button";
import { cx } from "./classes";
import { useDeadline } from "./deadline";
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
  /** Makes it a box of this many lines, for longer text. */
  lines?: number;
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
  const { class: extra, children, type = "text", lines, ...native } = others;
  const Box = (lines ? "textarea" : "input") as "input";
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
        <Box
          id={id}
          ref={input}
          {...(lines ? { rows: lines } : { type: type as "text" })}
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

interface SendFormProps extends Omit<TextFieldProps, "children" | "maxLength" | "lines"> {
  /** Gets the text trimmed and composed. The field then clears, unless this gives false. */
  onSend: (text: string, outOfTime: boolean) => unknown;
  /** Keeps half-typed text under this key, as `useDraft` does. It starts out as `value`. */
  draft?: string;
  /** When to send whatever has been typed, unasked: a wait's `sendBy`. */
  sendAt?: number | null;
  /** Words for the button, in place of an arrow. */
  action?: string;
  /** Longer text is refused with a message, never cut short. */
  limit?: number;
  unavailable?: string | false | null;
}

/** One line of text and its button. */
export function SendForm(props: SendFormProps) {
  const { onSend, action, limit, unavailable, error, onInput, inputRef, ...others } = props;
  const { draft, sendAt, value, ...field } = others;
  const [kept, keep] = useDraft(draft, value ?? "");
  const t = useText(TEXT);
  const own = useRef<HTMLInputElement | null>(null);
  const input = inputRef ?? own;
  const sending = useRef<{ next?: string } | null>(null);
  const latest = useRef({ draft, trySending });
  latest.current = { draft, trySending };
  const [tooLong, setTooLong] = useState(false);

  async function send(line: HTMLInputElement, outOfTime: boolean) {
    const typed = line.value;
    const text = typed.normalize("NFC").trim();
    if (!text) return outOfTime || line.focus();
    if (limit !== undefined && [...text].length > limit) return setTooLong(true);
    const sent: { next?: string } = {};
    sending.current = sent;
    try {
      if ((await onSend(text, outOfTime)) === false) return;
      // The answer may have brought the next question, whose draft is another.
      if (latest.current.draft !== draft) return keep(value ?? "");
      if (!line.value.startsWith(typed)) return;
      // Whatever was typed while the line was on its way stays.
      line.value = line.value.slice(typed.length);
      edit(line.value);
    } finally {
      sending.current = null;
      // Another line was sent meanwhile. The same one again was only impatience.
      if (sent.next && sent.next !== typed && line.value) latest.current.trySending(false);
    }
  }

  function trySending(outOfTime: boolean) {
    if (sending.current) sending.current.next = input.current?.value;
    else if (input.current && !unavailable) send(input.current, outOfTime);
  }

  useDeadline(sendAt, () => trySending(true));

  function submit(event: Event) {
    event.preventDefault();
    trySending(false);
  }

  function edit(text: string) {
    setTooLong(false);
    keep(text);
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
        value={draft === undefined ? value : kept}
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
