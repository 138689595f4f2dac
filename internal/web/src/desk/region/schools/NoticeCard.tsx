import { api } from "../../../shared/api/session";
import { FormDialog, Opens } from "../../../shared/forms/actions";
import { Card } from "../../../shared/page/blocks";
import { tabStore, useStored } from "../../../shared/storage";
import { Field, TextField } from "../../../shared/ui/Field";
import { Notice } from "../../../shared/ui/Notice";
import { dotted, longDate } from "../../../shared/words";
import { useRegion } from "../region";

/** What every school reads on its link's page. */
export function NoticeCard() {
  const { notice } = useRegion();
  const { text, venue, times, closes_on, closed } = notice;
  const facts = dotted(venue, times, closes_on && !closed && `Entries close on ${longDate(closes_on)}`);
  const written = Boolean(text || facts || closed);
  return (
    <Card title="Notice to the schools" icon="info" about="Every school sees this when it opens its link.">
      {closed && (
        <Notice tone="warn" icon="lock">
          <b>Entries closed on {longDate(closes_on)}.</b> The links now take only substitutes. You can still take in
          results yourself, or move the date.
        </Notice>
      )}
      {facts && <b class="notice-words">{facts}</b>}
      {text && (
        <p class="notice-words" dir="auto">
          {text}
        </p>
      )}
      <div class="row">
        <Opens size="small" icon="edit" dialog={(close) => <NoticeDialog onClose={close} />}>
          {written ? "Change the notice" : "Write the notice"}
        </Opens>
        {!written && <span class="soft">Say where and when to come, and by when to send results.</span>}
      </div>
    </Card>
  );
}

type Part = "text" | "venue" | "times" | "closes_on";

function NoticeDialog({ onClose }: { onClose(): void }) {
  const { path, notice, change } = useRegion();
  // Only the parts that were changed are kept and sent, so another organizer's changes to the rest stand.
  const [draft, setDraft] = useStored<Partial<Record<Part, string>>>(tabStore, `contig.desk.notice.${path.id}`, {});
  const field = (part: Part) => ({
    value: draft[part] ?? notice[part] ?? "",
    onValue: (value: string) => setDraft({ ...draft, [part]: value }),
  });

  function save() {
    const { closes_on, ...texts } = draft;
    // The closing date ends by this computer's clock, wherever the server is.
    const date = closes_on
      ? { closes_on, utc_offset: -new Date(`${closes_on}T23:59`).getTimezoneOffset() }
      : { closes_on: closes_on === undefined ? undefined : null };
    return change(api.patch("/tournaments/{id}/notice", { path, body: { ...texts, ...date } }));
  }

  function close() {
    setDraft({});
    onClose();
  }

  const text = field("text");
  return (
    <FormDialog wide title="Notice to the schools" submit="Save the notice" work={save} onClose={close}>
      <TextField label="Venue" maxLength={500} autofocus {...field("venue")} />
      <TextField label="Times" hint="Such as: check-in at 8:30, ribbons at noon." maxLength={500} {...field("times")} />
      <TextField
        label="Closing date"
        type="date"
        max="9999-12-31"
        hint="After this day, a link takes substitutes but no more results. You can still take in a late school's yourself."
        {...field("closes_on")}
      />
      <Field label="Anything else to say">
        {(control) => (
          <textarea
            {...control}
            rows={4}
            maxLength={4000}
            value={text.value}
            onInput={(event) => text.onValue(event.currentTarget.value)}
          />
        )}
      </Field>
    </FormDialog>
  );
}
