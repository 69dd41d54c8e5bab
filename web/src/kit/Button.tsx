import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

type Native = Omit<JSX.IntrinsicElements["button"], "class" | "icon"> & { class?: string };

interface ButtonProps extends Native {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  wide?: boolean;
}

export function Button({ kind = "plain", icon, wide, class: extra = "", children, ...native }: ButtonProps) {
  return (
    <button type="button" class={`button button-${kind} ${wide ? "button-wide" : ""} ${extra}`} {...native}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: Native & { icon: IconName; label: string }) {
  const { icon, label, class: extra = "", children, ...native } = props;
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...native}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
