import { Qr as Code } from "../../shared/ui/Qr";

/** A QR code large enough to scan from a laptop's screen. */
export function Qr(props: { text: string; label: string }) {
  return (
    <span class="scan">
      <Code {...props} />
    </span>
  );
}
