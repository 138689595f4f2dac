import type { Schema } from "../../shared/api/types";
import { Confirm, Opens } from "../../shared/forms/actions";
import { Card } from "../../shared/page/blocks";
import { Name } from "../../shared/ui/Name";
import { childCount, count, isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { DivisionsDialog } from "./DivisionsDialog";
import { useSaveSettings } from "./draft";
import { RulesDialog } from "./RulesDialog";
import { rulesSummary } from "./rules";

type Division = Schema<"Division">;
type Settings = Schema<"DivisionSettings">;

export function DivisionsCard() {
  const { tournament, players } = useDay();
  const { divisions, automatic_divisions: automatic, final } = tournament;
  const prize = tournament.kind === "season" ? "part of the season table" : "ribbons";
  const save = useSaveSettings();
  /** The divisions of a pool sit together, so their rules change together. */
  const withRules = (division: Division, rules: Pick<Settings, "rules" | "own_rules">) =>
    save({
      divisions: divisions.map((d) =>
        d.id === division.id || (d.pool && d.pool === division.pool) ? { ...d, ...rules } : d,
      ),
    });
  return (
    <Card
      title="Divisions"
      icon="people"
      about={
        automatic ? `Each grade on the roster is a division, with its own ${prize}.` : `Each has its own ${prize}.`
      }
    >
      <ul class="lines">
        {divisions.map((division) => (
          <li key={division.id} class="spread">
            <p>
              <Name of={division} />{" "}
              <span class="soft small">
                {childCount(players.filter((child) => child.division_id === division.id).length)}
                {division.pool && ` · pool: ${division.pool}`}
                {division.room && ` · ${isolated(division.room)}`}
                {division.places !== null && ` · ${count(division.places, "place")}`}
                {division.own_rules && ` · ${rulesSummary(division.rules)}`}
              </span>
            </p>
            {!final && (
              <div class="row tight">
                <Opens
                  size="small"
                  aria-label={`Own rules for ${division.name}`}
                  dialog={(close) => (
                    <RulesDialog
                      title={`Rules for ${isolated(division.pool || division.name)}`}
                      division={division.id}
                      rules={division.rules}
                      onSave={(rules) => withRules(division, { rules, own_rules: true })}
                      onClose={close}
                    />
                  )}
                >
                  Own rules
                </Opens>
                {division.own_rules && (
                  <Confirm
                    size="small"
                    question={`Drop the rules of ${isolated(division.name)}?`}
                    about="It will play by the tournament's rules in the rounds that have not started."
                    submit="Drop them"
                    work={() => withRules(division, { own_rules: false })}
                  >
                    Use the usual rules
                  </Confirm>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      {!final && (
        <div class="row">
          <Opens icon="edit" dialog={(close) => <DivisionsDialog onClose={close} />}>
            Change the divisions
          </Opens>
        </div>
      )}
    </Card>
  );
}
