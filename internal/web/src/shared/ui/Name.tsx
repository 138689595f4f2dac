/** A name in bold. One that is written right to left does not reorder the words around it. */
export function Name({ of }: { of: { name: string } }) {
  return (
    <b>
      <bdi>{of.name}</bdi>
    </b>
  );
}
