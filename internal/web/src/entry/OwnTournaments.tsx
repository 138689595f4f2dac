import { api, organizer, useToken } from "../shared/api/session";
import { Loaded } from "../shared/data/load";
import { usePages } from "../shared/data/usePages";
import { ActionButton } from "../shared/forms/actions";
import { SignInForm } from "../shared/page/SignInForm";
import { useSending } from "../shared/schools/useSending";
import { Name } from "../shared/ui/Name";
import { Badge } from "../shared/ui/Notice";
import { childCount, dotted, longDate } from "../shared/words";
import type { WayProps } from "./way";

export function OwnTournaments(props: WayProps) {
  const token = useToken(organizer);
  if (token) return <Picker key={token} {...props} />;
  return (
    <>
      <p>Sign in with the account that ran your school's tournament.</p>
      <SignInForm />
    </>
  );
}

function Picker({ code, onSent }: WayProps) {
  const list = usePages(["tournaments", organizer.token], (cursor) => api.get("/tournaments", { query: { cursor } }));
  const sending = useSending(onSent);
  const send = (tournament_id: string) =>
    sending.start(code, (query) =>
      api.post("/school-entries/{code}/tournament", { path: { code }, query, body: { tournament_id } }),
    );
  return (
    <>
      <p>
        The regional gets each child's name, grade, place and total. Your tournament and its ribbons stay as they are.
        To send only the best few, or a season, choose “Send our winners on” at your own desk.
      </p>
      <Loaded load={list} wait="Loading your tournaments…">
        {({ items }) =>
          items.length === 0 ? (
            <p class="soft">This account has no tournament. Sign in with another, or choose another way.</p>
          ) : (
            <ul class="lines">
              {items.map(({ id, name, date, player_count, final }) => (
                <li key={id} class="spread">
                  <div>
                    <Name of={{ name }} />
                    <p class="soft small">{dotted(longDate(date), childCount(player_count))}</p>
                  </div>
                  {final ? (
                    <ActionButton kind="primary" size="small" aria-label={`Send ${name}`} work={() => send(id)}>
                      Send
                    </ActionButton>
                  ) : (
                    <Badge tone="warn">Not finished yet</Badge>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {sending.dialog}
      <div class="row">
        {list.more && (
          <ActionButton size="small" work={list.more}>
            Show older tournaments
          </ActionButton>
        )}
        <ActionButton size="small" work={() => organizer.signOut()}>
          Sign out
        </ActionButton>
      </div>
    </>
  );
}
