import { Icon } from "../../shared/ui/Icon";

/** A link to the obvious next step. */
export function Onward({ to, children }: { to: string; children: string }) {
  return (
    <a class="button button-primary" href={to}>
      {children}
      <Icon name="next" />
    </a>
  );
}
