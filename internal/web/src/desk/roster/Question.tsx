import type { Schema } from "../../shared/api/types";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { columnLetter, type Row, sampleOf } from "./cells";

const answers: Record<string, string> = {
  grade: "They are grades",
  age: "They are ages",
  consent: "Yes means show the child",
  hidden: "Yes means hide the child",
};

/** Asks about a column that the list itself does not explain. */
export function Question(props: { column: Schema<"Column">; rows: Row[]; onAnswer(field: string): void }) {
  const { column } = props;
  const fields = column.could_be ?? [];
  return (
    <Card
      class="card-attention"
      icon="warning"
      title={fields.includes("age") ? "Are these grades or ages?" : "What does a yes mean for the public page?"}
      about="The list does not say, so nobody is added until you choose."
    >
      <p>
        <b>{column.heading || `Column ${columnLetter(column.number)}`}:</b> {sampleOf(props.rows, column, 5)}
      </p>
      <div class="row">
        {fields.map((field) => (
          <Button key={field} kind="sunny" onClick={() => props.onAnswer(field)}>
            {answers[field] ?? field}
          </Button>
        ))}
      </div>
    </Card>
  );
}
