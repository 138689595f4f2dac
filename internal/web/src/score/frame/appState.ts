import type { ComponentChildren } from "preact";
import type { Tablet } from "../state/tablet";

/** What the bar and its dialogs need, whichever screen is under them. */
export interface AppState {
  tablet: Tablet;
  updateReady: boolean;
  onNewCode(): void;
  /** Takes the Menu's place in the bar. */
  corner?: ComponentChildren;
  /** Goes between the bar and the screen. */
  above?: ComponentChildren;
  /** For the Menu to show, where this pass is a judge's. */
  judgePin?: string;
}
