import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cx } from "./classes";
import { Icon, type IconName } from "./Icon";
import { toast } from "./notices";
import { play } from "./sound";
import { questionGone } from "./taps";

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "onClick" | "icon" | "role">;

interface PressableProps extends Native {
  class?: string;
  onClick?: (event: MouseEvent) => void;
  /** Why it cannot be used now. It stays focusable, and says this when tapped. */
  unavailable?: string | false | null;
  /** It is harmless and tapped in bursts, like a stepper, so the tap guard lets every tap by. */
  repeats?: boolean;
  /** What it answers. While that stays the same, it takes a new tap once the last was seen. */
  question?: string;
  children?: ComponentChildren;
}

/** A button with no look of its own, for cards, skulls and the like. */
export function Pressable(props: PressableProps) {
  const { unavailable, repeats, question, onClick, class: extra, ...rest } = props;
  const last = useRef<{ button: Element | null; dismiss?: () => void }>({ button: null }).current;
  useLayoutEffect(() => () => questionGone(last.button), [question]);
  // A reason that no longer holds must not stay on the screen.
  useLayoutEffect(() => () => last.dismiss?.(), [unavailable]);
  function press(event: MouseEvent) {
    last.button = event.currentTarget as Element;
    if (unavailable) {
      event.preventDefault();
      last.dismiss = toast(unavailable);
    } else {
      play("tap");
      onClick?.(event);
    }
  }
  return (
    <button
      type="button"
      class={cx("pressable", extra)}
      aria-disabled={unavailable ? true : undefined}
      data-repeats={repeats || undefined}
      data-question={question}
      onClick={press}
      {...rest}
    />
  );
}

interface ButtonProps extends PressableProps {
  kind?: "primary" | "secondary" | "quiet" | "danger";
  icon?: IconName;
  small?: boolean;
  /** As wide as its container. */
  wide?: boolean;
}

export function Button(props: ButtonProps) {
  const { kind = "secondary", icon, small, wide, class: extra, children, ...rest } = props;
  const look = cx("button", `button-${kind}`, small && "button-small", wide && "button-wide");
  return (
    <Pressable class={cx(look, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children != null && <span>{children}</span>}
    </Pressable>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children" | "wide" | "small"> {
  icon: IconName;
  label: string;
}

export function IconButton({ label, kind = "quiet", class: extra, ...rest }: IconButtonProps) {
  return (
    <Button
      kind={kind}
      class={cx("button-icon", extra)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
