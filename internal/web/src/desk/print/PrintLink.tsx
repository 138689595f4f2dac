import { NewTab } from "../../shared/page/blocks";
import { browserStore } from "../../shared/storage";
import { type Day, useDay } from "../day/day";

export type Printable =
  | "boards"
  | "sheets"
  | "blank-sheets"
  | "table-cards"
  | "child-cards"
  | "seating"
  | "standings"
  | "script"
  | "certificates"
  | "rules"
  | "instructions";

/** The address in the QR codes of the table cards that this browser last printed. */
export function printedAddress({ path }: Day): string | undefined {
  return browserStore.get<string | undefined>(`contig.desk.printed.${path.id}`, undefined);
}

interface Props {
  what: Printable;
  round?: number;
  games?: string[];
  class?: string;
  children: string;
}

export function usePrintLink({ what, round, games }: Omit<Props, "children">) {
  const { path, address } = useDay();
  return {
    href: `/print#tournament=${path.id}&what=${what}${round ? `&round=${round}` : ""}${games ? `&games=${games}` : ""}`,
    onClick: () => {
      if (what === "table-cards") browserStore.set(`contig.desk.printed.${path.id}`, address.url);
    },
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
