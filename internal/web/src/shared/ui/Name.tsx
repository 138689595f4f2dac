import { type Named, wholeName } from "../words";

/** A name in bold. One that is written right to left does not reorder the words around it. */
export function Name({ of }: { of: Named }) {
  return (
    <b>
      <bdi>{wholeName(of)}</bdi>
    </b>
  );
}
