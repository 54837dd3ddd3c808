// The way to the pad where players keep score: signing in with a PIN, and waiting for the next game.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { nameOf, PlayerName } from "../lib/game/labels.js";
import { ActionButton, Failure, useAction } from "../lib/net/action.js";
import { forgetSparePages } from "../lib/net/spare-pages.js";
import { useTopic } from "../lib/net/topics.js";
import { stayAwake } from "../lib/ui/awake.js";
import { Field, Form } from "../lib/ui/form.js";
import { Chime } from "../lib/ui/public/alerts.js";
import { Frame, Listed } from "../lib/ui/public/frame.js";
import { PinField } from "../lib/ui/public/pin-field.js";
import { calledTo } from "../lib/ui/public/steps.js";
import { html, mount } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Now } from "./now.js";
import { Prize } from "./prize.js";

/** @typedef {{ player: string, name: string, number: number }} Player */

const BY_BADGE = {};
// The game on the page that they came from.
const wanted = new URLSearchParams(location.search).get("game");

function SignIn() {
  const { data: game } = useTopic(wanted && `game:${wanted}`);
  const [who, setWho] = useState(/** @type {Partial<Player> | null} */ (wanted ? null : BY_BADGE));
  /** @param {Record<string, string>} values */
  const read = (values) => ({ ...values, player: who?.player, remember: true });
  /** @param {Player | null} player */
  const choice = (player) =>
    player &&
    html`<button onClick=${() => setWho(player)}><${PlayerName} player=${player} /></button>`;

  return html`<${Frame} lead=${html`<h1>${who ? t("Sign in with your PIN") : t("Who are you?")}</h1>`}>
    ${
      who
        ? html`<${Form} class="panel stack" path="/badge/signin" read=${read} onDone=${() => location.reload()} verb=${t("Sign in")}>
            ${!who.player && html`<${Field} label=${t("The code on your badge")} name="code" required autofocus autocapitalize="characters" />`}
            <${PinField} label=${who.player ? t("PIN of {name}", { name: nameOf(who) }) : t("Your PIN")} autofocus=${Boolean(who.player)} />
            <p class="muted">${t("You were given it at check-in, and this phone asks only once. The desk can tell you it again.")}</p>
          <//>
          ${wanted && html`<button class="quiet" onClick=${() => setWho(null)}>${t("Go back")}</button>`}`
        : html`${game?.seats.map(choice)}
          <button class="quiet" onClick=${() => setWho(BY_BADGE)}>${t("Use the code on my badge")}</button>`
    }
  <//>`;
}

function BetweenGames() {
  const { data: player } = useTopic(`player:${boot.scorer.id}`, { initial: boot.player });
  const { send, busy, error } = useAction();
  const game = player.event.scoring === "players" && calledTo(player);

  async function sitDown() {
    const seated = await send(`/games/${game.id}/seated`, { player: player.player, seated: true });
    if (seated) location.replace(`/pad/${game.id}`);
  }
  useEffect(() => {
    if (game && game.id === wanted) sitDown();
  }, []);

  const leave = () => forgetSparePages().finally(() => location.reload());
  const lead = html`<h1><${PlayerName} player=${player} /></h1>
    <${Now} player=${player} />
    ${player.standing?.settled && html`<${Prize} player=${player} />`}
    ${game && html`<button class="primary" disabled=${busy} onClick=${sitDown}>${t("I am at the table: open the pad")}</button>`}
    <${Failure} error=${error} />`;
  return html`<${Frame} event=${player.event} lead=${lead}>
    <${Chime} player=${player} />
    <${Listed} href="/player/${player.player}" title=${t("My page")} />
    <${ActionButton} class="quiet" path="/signout" onDone=${leave}>${t("Not you? Sign out")}<//>
  <//>`;
}

function FreeTable() {
  const { data: table } = useTopic(`table:${boot.table.number}`, { initial: boot.table });
  const called = !table.free && table.event?.scoring === "players" && !table.event.closed_at;
  useEffect(stayAwake, []);
  useEffect(() => {
    if (called) location.replace(`/pad/${table.game}`);
  }, [called]);
  return html`<${Frame} event=${table.event}>
    <section class="now await-table">
      <h1>${t("Table {table}", { table: table.number })}</h1>
      <p>${t("Leave this device here. Its pad opens by itself when the next game is called.")}</p>
    </section>
  <//>`;
}

mount(boot.scorer?.table ? FreeTable : boot.scorer ? BetweenGames : SignIn);
