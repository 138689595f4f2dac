import type { ComponentType } from "preact";
import { isSum, type Question } from "../types";

const perPage = 18;

interface Props<Card> {
  title: string;
  /** In each card's corner, to sort the packs by. */
  sign: string;
  cards: Card[];
  Face: ComponentType<{ card: Card }>;
}

export function CardSheets<Card>({ title, sign, cards, Face }: Props<Card>) {
  const pages = Array.from({ length: Math.ceil(cards.length / perPage) }, (_, page) => page);
  return (
    <>
      {pages.map((page) => (
        <div key={page} class="sheet">
          <p class="sheet-note">
            <strong>
              {title}, {page + 1} of {pages.length}.
            </strong>{" "}
            Cut along the dashed lines.
          </p>
          <div class="cut-outs">
            {[...cards.slice(page * perPage, (page + 1) * perPage).entries()].map(([i, card]) => (
              <div key={i} class="cut-out">
                <span class="cut-out-sign">{sign}</span>
                <Face card={card} />
              </div>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

/** An opponent reads the card out, so the answer is on the same side. */
export function QuestionFace({ card }: { card: Question }) {
  const length = card.text.length + card.answer.length;
  const size = length > 90 ? 8 : length > 45 ? 10.5 : isSum(card.text) && card.text.length < 10 ? 26 : 13;
  return (
    <div class="question-face">
      <strong dir="auto" style={{ fontSize: `${size}pt` }}>
        {card.text}
      </strong>
      <span style={{ fontSize: `${Math.min(size, 11)}pt` }}>
        Answer: <bdi>{card.answer}</bdi>
      </span>
    </div>
  );
}
