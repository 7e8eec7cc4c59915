import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Pressable {
  icon?: IconName;
  href?: string;
  onClick?: () => void;
  disabled?: boolean;
}

interface ButtonProps extends Pressable {
  kind?: "primary" | "plain" | "quiet" | "danger";
  submit?: boolean;
  busy?: boolean;
  /** Read out in place of the text. */
  label?: string;
  children?: ComponentChildren;
}

export function Button({ kind = "plain", icon, href, submit, busy, ...props }: ButtonProps) {
  const common = { class: `button ${kind}`, "aria-label": props.label, onClick: props.onClick };
  const face = [icon && <Icon key="icon" name={icon} />, props.children];
  return href ? (
    <a {...common} href={href}>
      {face}
    </a>
  ) : (
    <button
      {...common}
      type={submit ? "submit" : "button"}
      disabled={props.disabled || busy}
      aria-busy={busy}
    >
      {face}
    </button>
  );
}

export function IconButton(props: Pressable & { icon: IconName; label: string }) {
  return <Button kind="quiet" {...props} />;
}
