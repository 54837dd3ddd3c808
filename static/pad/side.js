// The pad for a side game, in the hands of its players.

import { start } from "./app.js";
import { Following } from "./following.js";
import { Displaced, Moving } from "./side/moving.js";
import { Leaving, Outcome, Starting, Waiting } from "./side/panels.js";
import { Calls, Heading } from "./side/top.js";

start({
  Heading,
  notices: [Calls, Displaced],
  sheets: { moving: Moving, leaving: Leaving },
  panels: { Seating: Starting, Result: Outcome, Rival: Following, Waiting },
});
