/** A reminder of the notation, with only the lines that this game can need. */
export function Keys({ steal, trio }: { steal?: boolean; trio: boolean }) {
  const keys = [
    ["342 14", "dice and square; a dot does for the space"],
    ["342 14 3", "with the points written, to find a miscount"],
    ["342−", "a pass"],
    ["342/", "time ran out"],
    ["342 14*", "a wrong answer"],
    ["342 14+", trio ? "challenged by the next player, or ++ by the other" : "challenged"],
    ["342 14*+", "challenged, and the challenger won"],
    ...(steal ? [["342−+20", "the challenger took the pass with 20"]] : []),
    ["2", `alone, at turn 1: the second player began${trio ? "; 3 for the third" : ""}`],
    ["0", "alone, at the end: the game stopped early"],
    ["↑ ↓", "change a turn; empty it to take it out, or press I to add one before it"],
  ];
  return (
    <dl class="recount-keys small">
      {keys.map(([key, meaning]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
