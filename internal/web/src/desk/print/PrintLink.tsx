import { NewTab } from "../../shared/page/blocks";
import { useDay } from "../day/day";

export type Printable =
  | "boards"
  | "board-sheets"
  | "sheets"
  | "check-in"
  | "name-tags"
  | "blank-sheets"
  | "table-cards"
  | "child-cards"
  | "seating"
  | "standings"
  | "script"
  | "certificates"
  | "rules"
  | "instructions";

interface Props {
  what: Printable;
  round?: number;
  games?: string[];
  class?: string;
  children: string;
}

export function usePrintLink({ what, round, games }: Omit<Props, "children">) {
  const { path } = useDay();
  return {
    href: `/print#tournament=${path.id}&what=${what}${round ? `&round=${round}` : ""}${games ? `&games=${games}` : ""}`,
  };
}

export function PrintLink(props: Props) {
  return (
    <NewTab {...usePrintLink(props)} icon="print" class={props.class}>
      {props.children}
    </NewTab>
  );
}

export function ProjectorLink() {
  return (
    <NewTab href={`/projector#tournament=${useDay().path.id}`} icon="screen">
      Open the projector
    </NewTab>
  );
}
