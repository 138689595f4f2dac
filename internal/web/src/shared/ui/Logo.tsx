import { Die } from "./Die";
import "./logo.css";

/** The product's name, as large as the text around it. */
export function Logo() {
  return (
    <span class="logo">
      <span class="logo-die" aria-hidden="true">
        <Die value={3} />
      </span>
      Contig
    </span>
  );
}
