// What importing an event's roster asks for, on the overview and on its own page.

import { isForPairs } from "./desk/pairs.js";

const LATE = "The draw is made, so new players are alternates once they check in.";
const TICKET_COLUMNS = [
  ["status", "Ticket status"],
  ["ticket", "Ticket type"],
  ["quantity", "Quantity"],
  ["barcode", "Ticket's barcode"],
  ["hometown", "Hometown"],
  ["rank", "Rank, for seeding"],
  ["group", "Family or club, kept apart"],
  ["flight", "Flight"],
  ["note", "Private note or tick"],
];
const PAIR_COLUMNS = [
  ["partner", "Partner's name"],
  ["pair", "Team, shared by two rows"],
];

/** The `list` for `ImportSteps`. @param {{ id: string, to_draw: string[], settings: { sides?: string }, format: { rounds?: number } }} event */
export function rosterList(event) {
  return {
    path: `/events/${event.id}/roster`,
    identifies: true,
    columns: isForPairs(event) ? [...PAIR_COLUMNS, ...TICKET_COLUMNS] : TICKET_COLUMNS,
    one: "player",
    many: "players",
    title: "Import a roster",
    files: "A spreadsheet, a ticket seller's export or a list of names",
    advice: event.to_draw.length > 0 || event.format.rounds ? null : LATE,
  };
}
