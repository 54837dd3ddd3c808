// After a lobby game: the places, what it did to ratings, any prize, and playing again.

import { useAction } from "../../net/action.js";
import { useTopic } from "../../net/topics.js";
import { money } from "../../ui/money.js";
import { html } from "../../ui/ui.js";
import { t } from "../../words.js";
import { placeName } from "../labels.js";
import { kindName, roomUrl, seatUrl, signed } from "./names.js";
import { Refusal, Tournament } from "./notices.js";
import { LobbyStyles } from "./styles.js";

export const CLOSED_FOR = {
  empty: t("Everyone left before it began."),
  unfilled: t("It did not fill in time."),
  deserted: t("Everyone was away."),
  idle: t("Nobody kept its score for half an hour."),
  called: t("All its players were called to their tournament games."),
  staff: t("An official closed it."),
};

export function Result({ gameId, member, onAgain }) {
  const { data: result, error } = useTopic(member && `lobby-result:${gameId}:${member.id}`);
  const tournament = useTopic(member && `my-lobby:${member.id}`).data?.tournament;
  const action = useAction();
  if (!result) return html`<${Refusal} error=${error} />`;

  async function playAgain() {
    const game = await action.send(`/lobby/tables/${gameId}/again`);
    if (!game) return;
    onAgain?.(game);
    location.assign(seatUrl(game));
  }

  const mine = result.seats.findIndex((seat) => seat?.player === member.id);
  const waiting = result.again?.seats.filter(Boolean).map(({ name }) => name);
  const mayPlayAgain = mine >= 0 && result.stopped_at && !tournament?.called;
  return html`<section class="lobby-result stack">
    <${LobbyStyles} />
    <header class=${result.status === "finished" && result.places[mine] === 1 ? "won" : null}>
      <p class="eyebrow">${kindName(result)}</p>
      <h2>${headline(result, mine)}</h2>
      ${result.closed_for && html`<p>${CLOSED_FOR[result.closed_for]}</p>`}
      ${result.won > 0 && html`<p>${t("You are owed {prize}. Collect it at the desk.", { prize: money(result.won) })}</p>`}
    </header>
    ${result.places.some(Boolean) && html`<${Places} result=${result} mine=${mine} />`}
    ${result.verdict === "unconfirmed" && html`<p class="notice warn">${t("This result counts once an official confirms it. Ask for one.")}</p>`}
    ${result.verdict === "struck" && html`<p class="notice warn">${t("An official struck this result, so it does not count.")}</p>`}
    ${mayPlayAgain && waiting && html`<p class="notice" role="status">${t("Ready to play again: {names}", { names: waiting.join(", ") })}</p>`}
    ${mayPlayAgain && html`<${Tournament} game=${tournament} />`}
    <${Refusal} error=${action.error} />
    <div class="lobby-choices">
      ${mayPlayAgain && html`<button class="primary" disabled=${action.busy} onClick=${playAgain}>${t("Play again")}</button>`}
      <a class="button" href=${roomUrl(result)}>${t("Back to the room")}</a>
    </div>
  </section>`;
}

function headline({ status, places, out }, mine) {
  if (out.includes(mine + 1)) return t("You left this game");
  if (status === "closed") return t("This table has closed");
  if (status !== "finished") return t("This game is not over");
  if (mine < 0) return t("Finished");
  if (places[mine] > 1) return t("You came {place}", { place: placeName(places[mine]) });
  return places.filter((place) => place === 1).length > 1 ? t("You tied for first") : t("You won");
}

function Places({ result: { seats, places, cards, ratings, out }, mine }) {
  const order = seats.map((_, index) => index).sort((a, b) => places[a] - places[b]);
  return html`<ol class="lobby-ranks">
    ${order.map(
      (index) => html`<li class=${index === mine ? "mine" : null}>
        <span class="rank">${places[index]}</span>
        <span class="who">
          <bdi>${seats[index].name}</bdi>${" "}
          ${out.includes(index + 1) && html`<span class="tag">${t("Out")}</span>`}
        </span>
        <${RatingChange} rated=${ratings[index]} />
        <b>${cards[index]}</b>
      </li>`,
    )}
  </ol>`;
}

export function RatingChange({ rated }) {
  if (!rated) return null;
  return html`<span class="rating-change">
    <span class="unseen">${t("Rating")} </span>${rated.rating}${" "}
    <span class="tag ${rated.change < 0 ? "bad" : "good"}">${signed(rated.change)}</span>
  </span>`;
}
