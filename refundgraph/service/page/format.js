// Amounts, times and statuses as people read them. Amounts stay integers: no float is involved.

import { el } from "./dom.js";

/** Each currency's decimals, as the service has them. */
export const decimals = {};

export function major(minor, currency) {
  const places = decimals[currency];
  const digits = String(minor).padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

export const money = (minor, currency) => `${major(minor, currency)} ${currency}`;

/** "12.50" or "12,5" as 1250. Anything that could be read in two ways is refused. */
export function minor(text, currency) {
  const places = decimals[currency];
  const [, whole, part = ""] = text.trim().match(/^(\d+)(?:[.,](\d+))?$/) ?? [];
  if (whole === undefined || part.length > places) {
    throw new Error(`Write the amount like ${major(1250, currency)}, with nothing else.`);
  }
  return Number(whole + part.padEnd(places, "0"));
}

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});
const RELATIVE = new Intl.RelativeTimeFormat("en");
const SECONDS = { day: 86_400, hour: 3_600, minute: 60 };

export const when = (time) => DAY_AND_TIME.format(new Date(time));

export function fromNow(time) {
  const seconds = (new Date(time) - Date.now()) / 1000;
  const unit = Object.keys(SECONDS).find((name) => Math.abs(seconds) >= SECONDS[name]);
  return unit ? RELATIVE.format(Math.round(seconds / SECONDS[unit]), unit) : "just now";
}

/** `too_late` as "Too late". */
export const plain = (name) => name.replace(/[_-]/g, " ").replace(/^./, (c) => c.toUpperCase());

const STATUSES = {
  awaiting_approval: ["Awaiting approval", "wait"],
  approved: ["Approved", "wait"],
  paying: ["Being paid", "wait"],
  pending: ["With the provider", "wait"],
  unknown: ["Not confirmed yet", "wait"],
  needs_review: ["Needs review", "bad"],
  completed: ["Refunded", "good"],
  failed: ["Failed", "bad"],
  rejected: ["Rejected", "bad"],
  expired: ["Expired", "over"],
  superseded: ["Replaced", "over"],
  stale: ["No longer stands", "over"],
};

export const RESERVED = ["needs_review", "unknown", "pending", "paying"];

export function pill(status) {
  const [label, tone] = STATUSES[status];
  return el(`span.pill.${tone}`, label);
}
