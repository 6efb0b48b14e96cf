import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { cx } from "./classes";
import { Icon, type IconName } from "./Icon";
import { toast } from "./notices";
import { play } from "./sound";

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "onClick" | "icon" | "role">;

interface PressableProps extends Native {
  class?: string;
  onClick?: (event: MouseEvent) => void;
  /** Why it cannot be used now. It stays focusable, and says this when tapped. */
  unavailable?: string | false | null;
  children?: ComponentChildren;
}

/** A button with no look of its own, for cards, skulls and the like. */
export function Pressable({ unavailable, onClick, class: extra, ...rest }: PressableProps) {
  function press(event: MouseEvent) {
    if (unavailable) {
      event.preventDefault();
      toast(unavailable);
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
