// Finding a member, or signing one up, from any staff page.

import { useState } from "preact/hooks";
import { boot } from "../../boot.js";
import { useAction } from "../../net/action.js";
import { useTopic } from "../../net/topics.js";
import { Qr } from "../../scan/qr.js";
import { Search } from "../browsing.js";
import { Field, Form } from "../form.js";
import { html } from "../ui.js";

const SHOWN = 6;

/** `onPick` is given a member as `GET /members` lists them. `except` is an id to leave out. */
export function MemberPicker({ onPick, label = "Find a member", except, autofocus = false }) {
  const [query, setQuery] = useState("");
  const { data } = useTopic(query && `members:${SHOWN}:${query}`, { keep: true });
  const found = query ? data?.members.filter(({ id }) => id !== except) : null;
  return html`<div class="stack">
    <${Search} label=${label} maxlength="120" placeholder="Name, screen name or email" autofocus=${autofocus}
      onSearch=${setQuery} onKeyDown=${(key) => key.key === "Enter" && key.preventDefault()} />
    ${
      found?.length > 0 &&
      html`<ul class="lines">
        ${found.map(
          (member) => html`<li key=${member.id}>
            <${MemberName} member=${member} />
            <button type="button" aria-label="Choose ${member.screen_name}" onClick=${() => onPick(member)}>Choose</button>
          </li>`,
        )}
      </ul>`
    }
    ${found?.length === 0 && html`<p class="muted">No member matches. Try part of the name, or sign them up.</p>`}
    ${found && data.total > SHOWN && html`<p class="muted">${data.total - SHOWN} more match. Keep typing.</p>`}
  </div>`;
}

export function MemberName({ member }) {
  const details = [member.name !== member.screen_name && member.name, member.email];
  return html`<span class="grow" style="display: grid">
    <strong><bdi>${member.screen_name}</bdi></strong>
    <small class="muted"><bdi>${details.filter(Boolean).join(" · ")}</bdi></small>
  </span>`;
}

/**
 * `onDone` is given the new member, with the `link` for `PasswordLink`. With a `player`, that
 * guest becomes the member and keeps their results. `initial` fills fields in beforehand.
 * `children` are further fields, and `onDone` is given all that was typed too.
 */
export function SignUpForm({ onDone, player, initial = player, label = "Sign up", children }) {
  const action = useAction();

  async function signUp(details, form) {
    const member = await action.send("/members", { ...details, player: player?.id });
    if (!member) return;
    // A link is shown only once, so after a lost reply it takes a new one.
    const { link } = member.link ? member : ((await action.send(linkPath(member))) ?? {});
    form.reset();
    onDone({ ...member, link }, details);
  }

  return html`<${Form} onSubmit=${signUp} action=${action} verb=${label}><${MemberFields} member=${initial} />${children}<//>`;
}

export function MemberFields({ member }) {
  return html`<div class="fields">
      <${Field} label="Screen name" name="screen_name" required maxlength="40" autocapitalize="off" defaultValue=${member?.screen_name ?? ""} />
      <${Field} label="Email" name="email" required inputmode="email" maxlength="254" autocapitalize="off" defaultValue=${member?.email ?? ""} />
    </div>
    <div class="fields">
      <${Field} label="Real name (optional)" name="name" maxlength="120" autocapitalize="words" defaultValue=${member?.name ?? ""} />
      <${Field} label="Phone (optional)" name="phone" type="tel" maxlength="120" defaultValue=${member?.phone ?? ""} />
    </div>`;
}

export const linkPath = (member) => `/members/${member.id}/password-link`;

/** The one-time QR code with which `member` sets a password. */
export function PasswordLink({ member, link = member.link }) {
  if (!link) return null;
  return html`<figure class="code-card">
    <${Qr} path=${link.path} label="QR code to set a password" />
    <p class="short-code">${link.code.match(/.{4}/g).join("-")}</p>
    <figcaption class="muted">
      ${member ? html`<bdi>${member.screen_name}</bdi> scans` : "They scan"} this to set a password, or
      ${member ? " types" : " type"} the code at ${boot.publicUrl}/account/password. It works once, within a day.
    </figcaption>
  </figure>`;
}
