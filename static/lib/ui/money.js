// Amounts of money, in whole cents of the venue's currency. venue_app/venue/amounts.py agrees.

import { boot } from "../boot.js";

/** @typedef {{ code: string, digits: number }} Currency */

/** @type {Currency} */
export const CURRENCY = boot.currency ?? { code: "USD", digits: 2 };

/**
 * $1,250 or €12.50, and −¥500 for what is owed the other way.
 * @param {number} cents
 * @param {Currency} [currency]
 */
export function money(cents, { code, digits } = CURRENCY) {
  const units = Math.abs(cents) / 10 ** digits;
  const shown = Number.isInteger(units) ? 0 : digits;
  const decimals = { minimumFractionDigits: shown, maximumFractionDigits: shown };
  const text = units.toLocaleString("en-US", { style: "currency", currency: code, ...decimals });
  return cents < 0 ? `−${text}` : text;
}

/**
 * What may be typed: under 100 million cents, with or without the currency's sign. A comma only
 * groups thousands, so "12,50" is refused and not misread.
 */
export function amountPattern() {
  const { digits } = CURRENCY;
  const sign = money(0).slice(0, -1).trim().replace(/[$.]/g, "\\$&");
  const most = 8 - digits;
  const grouped = String.raw`(?![\d,]{${most + Math.ceil(most / 3)}})\d{1,3}(?:,\d{3})+`;
  const part = digits ? String.raw`(?:\.(\d{0,${digits}}))?` : "";
  return String.raw`\s*(?:${sign}|\$)?\s*(?=\.?\d)(\d{0,${most}}|${grouped})${part}\s*`;
}

/**
 * The cents in what somebody typed, or null if it is blank or not an amount.
 * @param {string} text
 */
export function readCents(text) {
  const [matched, whole, part = ""] = new RegExp(`^${amountPattern()}$`).exec(text) ?? [];
  return matched ? Number(whole.replace(/,/g, "") + part.padEnd(CURRENCY.digits, "0")) : null;
}
