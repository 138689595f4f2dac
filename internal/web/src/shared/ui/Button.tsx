import type { ButtonHTMLAttributes } from "preact";
import { classes } from "../words";
import { Icon, type IconName } from "./Icon";
import { Spinner } from "./Notice";
import "./button.css";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "size"> {
  /** One primary button a view: the obvious next step. */
  kind?: "plain" | "primary" | "sunny" | "danger" | "quiet";
  size?: "small" | "large";
  icon?: IconName;
  /** Shows progress, and takes no more clicks. */
  busy?: boolean;
  class?: string;
}

/** A link can look the same with class="button button-primary". */
export function Button({ kind = "plain", size, icon, busy, class: extra, children, disabled, ...rest }: Props) {
  return (
    <button
      type="button"
      class={classes("button", `button-${kind}`, size && `button-${size}`, extra)}
      disabled={busy || disabled}
      {...rest}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
