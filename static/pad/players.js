// The pad for an event's game, in the hands of its players: on a phone, or on the table's device.

import { start } from "./app.js";
import { MenuItems, MoveOn, Objecting, Watching } from "./players/parts.js";
import { Witness } from "./players/witness.js";

start({
  MenuItems,
  notices: [MoveOn],
  sheets: { objecting: Objecting },
  panels: { Result: Witness, Rival: Watching },
});
