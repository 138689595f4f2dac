export function RulesSheet() {
  return (
    <article class="sheet rules">
      <h2>The Great Race: how to play</h2>
      <p>
        For 2 to 6 players. You need the board, both packs of cards, one die, and a token each. Buttons and coins make
        good tokens.
      </p>
      <h3>Get ready</h3>
      <p>
        Shuffle each pack and put it face down on its place. Put the tokens on Start. Choose who goes first, then take
        turns around the table.
      </p>
      <h3>On your turn</h3>
      <ol>
        <li>
          <strong>Are you on a ? square?</strong> Another player reads you the top question. You get one try and 10
          seconds. If you are wrong or too slow, your turn is over.
        </li>
        <li>
          <strong>Roll the die and move</strong>, if you were right, or if you are on any other square. Tokens can share
          a square.
        </li>
        <li>
          <strong>Did you land on a ! square?</strong> Take the top special and do what it says. If the card moves you
          to another ! square, do not take another.
        </li>
      </ol>
      <p>Used cards go back under their packs. Nobody goes back past Start.</p>
      <h3>★ The Oracle</h3>
      <p>
        This is the only special that you keep. Play it instead of answering, and you count as right. Then it goes back
        under the pack. Once you have answered, or your time is up, it is too late to play it.
      </p>
      <h3>Winning</h3>
      <p>
        Be the first to land exactly on WIN! If your number is too big, count up to WIN! and bounce back with the rest.
        From two squares away, a 6 leaves you four squares away. That is a ! square, so you take a special.
      </p>
      <h3>Other ways to play</h3>
      <ul>
        <li>Allow 15 seconds for each answer.</li>
        <li>Count Start as a ? square.</li>
        <li>Use the addition cards with younger children, or write cards of your own.</li>
      </ul>
      <p class="rules-credit">
        The rules follow Dr Mike’s multiplication board game. The track and cards are Contig’s.
      </p>
    </article>
  );
}
