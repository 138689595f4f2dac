import type { ComponentChildren } from "preact";
import type { Game } from "../shared/api/types";
import { roundTime } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { Logo } from "../shared/ui/Logo";
import { classes, dotted, longDate } from "../shared/words";
import type { Tournament } from "./day";
import "./page.css";

/** How many rows of a .list fit between the head and the foot. */
export const rowsPerList = 24;

/** One side of a sheet of paper. */
export function Page({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  return <article class={classes("page", extra)}>{children}</article>;
}

interface HeadProps {
  tournament: Tournament;
  title: string;
  /** A further line, such as a game's division, room and time. */
  about?: string;
  /** A box at the right, such as a sheet's number. */
  children?: ComponentChildren;
}

export function Head({ tournament, title, about, children }: HeadProps) {
  return (
    <div class="page-head">
      <Fit class="page-title">
        <h2>{title}</h2>
        <p>{dotted(tournament.name, longDate(tournament.date))}</p>
        {about && <p class="page-about">{about}</p>}
      </Fit>
      {children}
    </div>
  );
}

/** The last line: a remark, and the page's number among several. */
export function Foot({ children, page = 1, of = 1 }: { children?: ComponentChildren; page?: number; of?: number }) {
  return (
    <div class="page-foot">
      <Logo />
      <Fit class="page-remark">{children}</Fit>
      {of > 1 && (
        <span>
          Page {page} of {of}
        </span>
      )}
    </div>
  );
}

/** A labelled box, left empty for a pen where there is no value. */
export function Box({ label, heavy, children }: { label: string; heavy?: boolean; children?: ComponentChildren }) {
  return (
    <p class={classes("box", heavy && "box-heavy")}>
      <span>{label}</span> <strong>{children}</strong>
    </p>
  );
}

/** Whose game it is, where and when. */
export function aboutGame(tournament: Tournament, game: Game, division: string): string {
  return dotted(division, game.room, roundTime(tournament, game.round ?? 0));
}

export function Provisional({ final }: { final: boolean }) {
  return final ? null : <p class="stamp">Provisional</p>;
}
