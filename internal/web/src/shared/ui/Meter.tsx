/** A bar that repeats what the words beside it say. */
export function Meter({ done, of }: { done: number; of: number }) {
  return (
    <div class="meter" aria-hidden="true">
      <div style={{ width: `${(100 * done) / Math.max(of, 1)}%` }} />
    </div>
  );
}
