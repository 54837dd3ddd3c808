// When the door turns someone away: the way in, on the same screen.

import { useEffect, useRef, useState } from "preact/hooks";
import { plain } from "../../lib/game/labels.js";
import { post } from "../../lib/net/api.js";
import { useTopic } from "../../lib/net/topics.js";
import { Choice } from "../../lib/ui/form.js";
import { money } from "../../lib/ui/money.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { MemberPicker, PasswordLink, SignUpForm } from "../../lib/ui/staff/member-picker.js";
import { mayCorrect } from "../../lib/ui/staff/rights.js";
import { html } from "../../lib/ui/ui.js";
import { MemberAccess, TERMS } from "../league/member-access.js";
import { GuestFinder, Namesake } from "../league/member-joins.js";
import { Reason } from "../league/passes/forms.js";
import { holderName } from "../league/passes/lines.js";
import { PassSheet } from "../league/passes/sheet.js";

const MOST_WITH_ADDRESS = 20; // The search also finds addresses that hold this one.

export const forMembersOnly = (event) => event.kind === "ndt" || event.cash || event.on_screen;

export function WayIn({ line }) {
  const { error, who } = line.answer;
  const { person, namesakes, has_stake, pass_id } = error.reply ?? {};
  if (pass_id) return html`<${Pass} id=${pass_id} />`;
  if (error.code === "needs-all-access") {
    return html`<${Payment} key=${person.id} member=${person} admit=${() => line.admit(who, person.name)} />`;
  }
  if (error.code === "needs-pass") {
    const claim = (guest, ...more) =>
      line.admit(
        { person: guest.id, also: more.map(({ id }) => id), member: person.id },
        person.name,
      );
    const lead =
      namesakes.length > 1
        ? "Guests who may be them hold passes."
        : "A guest who may be them holds a pass.";
    return html`<${Namesakes} people=${namesakes} lead=${lead} verb="It is theirs" onPick=${mayCorrect && claim}>
        ${mayCorrect && namesakes.length > 1 && html`<button onClick=${() => claim(...namesakes)}>${namesakes.length === 2 ? "Both" : `All ${namesakes.length}`} are theirs</button>`}
      <//>
      ${mayCorrect && html`<${GuestFinder} key=${person.id} holding member=${person} label="Is their pass under another name?" verb="It is theirs" onPick=${claim} />`}
      ${
        isDirector
          ? html`<${Reason} key="waiver ${person.id}" verbs=${{ "Admit without a pass": (reason) => line.admit({ ...who, reason }, person.name) }} />`
          : html`<p class="muted">Only the director can admit someone without a pass.</p>`
      }`;
  }
  if (error.code !== "needs-membership") return null;
  if (has_stake && !mayCorrect) {
    return html`<p class="muted">Their passes and results would move to an account, which takes an official who may change results.</p>`;
  }
  const as = (member) => line.admit({ ...who, member: member.id }, person.name, member);
  return html`<div class="stack" key=${person.id}>
    <${Namesakes} people=${namesakes} lead="They may have joined already." verb="This is them" onPick=${as} />
    <${SignUpForm} initial=${person} label="Sign up and check in" onDone=${as} />
    <${MemberPicker} label="Or, if they have an account already" onPick=${as} />
  </div>`;
}

/** "Try again" is for one who has paid at another desk. */
function Payment({ member, admit }) {
  const [open, setOpen] = useState(false);
  function paid() {
    setOpen(false);
    admit();
  }
  return html`<div class="row">
      <button class="primary" onClick=${() => setOpen(true)}>Take a payment</button>
      <button onClick=${admit}>Try again</button>
    </div>
    ${
      open &&
      html`<${Sheet} title=${member.name} onClose=${() => setOpen(false)}>
        <${MemberAccess} member=${member} onPaid=${paid} />
      <//>`
    }`;
}

function Namesakes({ people, lead, verb, onPick, children }) {
  if (people.length === 0) return null;
  return html`<div class="notice">
    <p>${lead}</p>
    <ul class="lines">
      ${people.map(
        (one) => html`<li key=${one.id}>
          <${Namesake} person=${one} />
          ${onPick ? html`<button onClick=${() => onPick(one)}>${verb}</button>` : html`<span class="muted">Ask the director</span>`}
        </li>`,
      )}
    </ul>
    ${children}
  </div>`;
}

function Pass({ id }) {
  const [open, setOpen] = useState(false);
  return html`<button onClick=${() => setOpen(true)}>See this pass's history</button>
    ${open && html`<${PassSheet} id=${id} onClose=${() => setOpen(false)} />`}`;
}

/** Stands in for the walk-up form, where a guest can't enter. */
export function Newcomer({ event, line }) {
  const [email, setEmail] = useState("");
  const prices = useTopic(event.cash && "all-access").data?.prices ?? {};
  const terms = Object.entries(TERMS)
    .filter(([term]) => Number.isInteger(prices[term]))
    .map(([term, words]) => [term, `${words}: ${money(prices[term])} paid in cash`]);

  function admit(member, { term }) {
    const buy = (key) =>
      post(`/members/${member.id}/all-access/payments`, { term, cents: prices[term], key });
    line.admit({ member: member.id }, member.name, member, term ? buy : null);
  }

  // The form under the answer is then the one to use. This one only keeps its place.
  if (line.answer?.error?.code === "needs-membership") return html`<div class="register" />`;
  const advice =
    event.kind === "ndt"
      ? "If they were given a pass, scan it or type their name first: the sign-up comes with it."
      : "This event is for members. To find one, type their name in the check-in box.";
  const typed = ({ target }) => target.name === "email" && setEmail(target.value.trim());
  return html`<section class="register panel stack" onInput=${typed} onReset=${() => setEmail("")}>
    <h2>Sign up a newcomer</h2>
    <p class="muted">${advice}</p>
    <${SignUpForm} onDone=${admit}>
      ${terms.length > 0 && html`<${Choice} label="All Access" name="term" options=${{ ...Object.fromEntries(terms), "": "Not paid yet" }} />`}
    <//>
    <${AddressOwner} email=${email} line=${line} />
  </section>`;
}

/** An address has one account, and a family may share an address. */
function AddressOwner({ email, line }) {
  const found = useTopic(email.includes("@") && `members:${MOST_WITH_ADDRESS}:${email}`).data;
  const owner = found?.members.find((member) => plain(member.email) === plain(email));
  const question = useRef();
  useEffect(() => {
    question.current?.scrollIntoView({ block: "nearest" });
  }, [owner?.id]);
  if (!owner) return null;
  return html`<div class="notice warn stack" role="alert" ref=${question}>
    <p>That is the address of <bdi>${holderName({ ...owner, member: true })}</bdi>. Is this the same person? Anyone else needs an address of their own.</p>
    <button onClick=${() => line.pick(owner)}><span>Yes, check in <bdi>${owner.name}</bdi></span></button>
  </div>`;
}

export function Welcome({ member }) {
  return member?.link && html`<${PasswordLink} member=${member} />`;
}
