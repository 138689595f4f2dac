/** What erasing does and does not reach, wherever it is asked for. docs/organizers/privacy.md has the whole list. */
export function Erasing() {
  return (
    <>
      <p>
        The name, grade, age, school, student id and family go for good from your tournaments, seasons, practice games
        and races that know this as the same child. Scores stay, under “Erased child”. The child leaves the rounds still
        to come, and gets no ribbon where any are left. Those rosters' earlier changes can no longer be undone.
      </p>
      <NotErased />
    </>
  );
}

export function NotErased() {
  return (
    <div>
      <h3>Erasing does not reach</h3>
      <ul class="bullets">
        <li>Backups made before now, the automatic ones too. Restoring one brings the name back.</li>
        <li>Archives, spreadsheets, results pages and sign-up lists saved as files, or anything printed.</li>
        <li>Other organizers' copies, or a regional of theirs that your results were sent to.</li>
        <li>A tablet that keeps the child's games for scoring without Wi-Fi, until its browser data is cleared.</li>
        <li>The same child added or typed separately, unless you merge the two first.</li>
        <li>The name typed anywhere else, such as in a game's entry, or as a relative's surname.</li>
      </ul>
    </div>
  );
}
