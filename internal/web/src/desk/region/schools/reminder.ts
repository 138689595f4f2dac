import { longDate } from "../../../shared/words";
import type { Region, School } from "../region";

/** A mailto: address for a message to one school, with its own link. Every piece is escaped, so no name can add a recipient or a header. */
export function reminder({ tournament, notice }: Region, school: School): string {
  const day = longDate(notice.closes_on);
  const [when, where] = [tournament.date && ` on ${longDate(tournament.date)}`, notice.venue && ` at ${notice.venue}`];
  const paragraphs = [
    school.contact ? `Dear ${school.contact},` : "Hello,",
    `We are still waiting for the results of ${school.name} for ${tournament.name}${when ?? ""}${where}.`,
    notice.closed
      ? `Entries closed on ${day}, so please send them in a reply to this message. Your school's own page is here:`
      : `Please send them${day && ` by ${day}`} with your school's own link. It needs no account:`,
    school.entry_url,
    "Thank you!",
  ];
  const to = school.email.split(", ").map((address) => encodeURIComponent(address).replace("%40", "@"));
  const subject = encodeURIComponent(`Your results for ${tournament.name}`);
  const body = encodeURIComponent(paragraphs.join("\n\n").replace(/\n/g, "\r\n"));
  return `mailto:${to.join(",")}?subject=${subject}&body=${body}`;
}
