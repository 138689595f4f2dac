import type { Tablet } from "../state/tablet";

/** What the bar and its dialogs need, whichever screen is under them. */
export interface AppState {
  tablet: Tablet;
  updateReady: boolean;
  onNewCode(): void;
}
