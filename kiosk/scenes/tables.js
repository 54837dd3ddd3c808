// Live tables, with houses and clocks; and now seating, for those that have just been called.

import { seatOrder } from "../../static/lib/game/labels.js";
import { html } from "../../static/lib/ui/ui.js";
import { t, tableOf } from "../../static/lib/words.js";
import { CARD, Card, Occupant } from "../card.js";
import { arrange, capacity, GAP, tableNumberWidth } from "../measure.js";
import { nameWidth, roundName } from "../name.js";
import { Empty, Scene, useScene } from "../scene.js";

const LIVE = { besideName: CARD.besideName, height: CARD.height, narrowest: 21 };
// In em, as in lists.css.
const CALL = { besideName: 2.2, height: 5.7, narrowest: 19 };
const CALL_NUMBER = { size: 2.1, margin: 0.3, narrowest: 4.4 };
const BESIDE_ROUND = 6; // How much less room a card has for its round than for a name.
const LARGEST = 3.4;

export function Tables(props) {
  const draw = (game, room) => html`<${Card} key=${game.id} game=${game} room=${room}
    title=${t("Table {table}", game)} note=${roundName(game, room - BESIDE_ROUND)} />`;
  return html`<${Games} ...${props} name="tables" title=${t("Live tables")} shape=${LIVE} draw=${draw} />`;
}

export function Calls(props) {
  const { size, margin, narrowest } = CALL_NUMBER;
  const head = Math.max(tableNumberWidth(props.event) * size + margin, narrowest);
  const shape = { ...CALL, besideName: CALL.besideName + head };
  const draw = (game, room) =>
    html`<${Call} key=${game.id} game=${game} head=${head} room=${room} />`;
  return html`<${Games} ...${props} name="calls" title=${t("Now seating")} shape=${shape} draw=${draw} />`;
}

function Games({ name, title, shape, draw, event, room, stage, turn }) {
  const boxFor = (players) => ({
    width: Math.max(nameWidth(players) + shape.besideName, shape.narrowest),
    height: shape.height,
  });
  const list = useScene(name, event.id, capacity(stage, boxFor(room.widest_names)), turn);
  if (!list) return null;
  if (!list.total) return html`<${Empty} name=${name} title=${title}>${whyNone(event)}<//>`;

  // The names on a lone page size it. Only one that would cost the others their place is cut.
  const own = boxFor(list.games.flatMap((game) => game.seats));
  const box =
    list.pages === 1 && capacity(stage, own) >= list.total ? own : boxFor(room.widest_names);
  const { columns, scale } = arrange(stage, box, Math.ceil(list.total / list.pages), LARGEST);
  const width = Math.min((stage.width / scale + GAP) / columns - GAP, box.width * 1.4);
  const style = `font-size: ${scale}rem; grid-template-columns: repeat(${columns}, minmax(0, ${width}em))`;
  return html`<${Scene} name=${name} title=${title} paging=${list} style=${style}>
    ${list.games.map((game) => draw(game, width - shape.besideName))}
  <//>`;
}

function Call({ game, head, room }) {
  return html`<article class="call" data-game=${game.id} style="--head: ${head}em">
    <h2><span>${t("Table")}</span> <b>${tableOf(game)}</b></h2>
    <ol class=${game.sides}>
      ${seatOrder(game).map(
        (index) => html`<li class=${game.seats[index]?.seated ? "seated" : ""}>
          ${game.seats[index]?.seated ? html`<span class="call-tick" role="img" aria-label=${t("Seated")} />` : html`<span class="call-seat">${index + 1}</span>`}
          <${Occupant} game=${game} index=${index} room=${room} />
        </li>`,
      )}
    </ol>
  </article>`;
}

function whyNone(event) {
  if (!event.drawn_at) return t("Tables are called after the draw.");
  if (event.champion) return t("Every game has been played.");
  if (event.closed_at) return t("This event is over.");
  if (event.held) return t("Table calls are on hold. Stay close.");
  return t("The next tables are called here as soon as they are ready.");
}
