/* Numbers, times and dates, as the teacher's language writes them. */
import { language, t } from "../../shared/words.js";

const NOTHING = "–";

/** The page's language, with the browser's region if it has one for it: 25/12 or 12/25. Its digits are the cards'. */
const locale = () => `${navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language()}-u-nu-latn`;

/** @type {Map<string, Intl.NumberFormat | Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * A formatter that is made once, since a long table calls it thousands of times.
 * @param {string} name
 * @param {(locale: string) => Intl.NumberFormat | Intl.DateTimeFormat} make
 * @returns {(value: number) => string}
 */
const formatter = (name, make) => (value) => {
  const format = formats.get(name) ?? make(locale());
  formats.set(name, format);
  return format.format(value);
};

export const number = formatter("number", (tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 1 }));
export const signed = formatter("signed", (tag) => new Intl.NumberFormat(tag, { signDisplay: "exceptZero" }));
export const signedTenths = formatter("tenths", (tag) => new Intl.NumberFormat(tag, { signDisplay: "exceptZero", minimumFractionDigits: 1 }));
export const date = formatter("date", (tag) => new Intl.DateTimeFormat(tag, { dateStyle: "long" }));
export const day = formatter("day", (tag) => new Intl.DateTimeFormat(tag, { day: "numeric", month: "short" }));
export const dayAndTime = formatter("time", (tag) => new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" }));
export const longDay = formatter("long day", (tag) => new Intl.DateTimeFormat(tag, { dateStyle: "long" }));
const megabytes = formatter("megabytes", (tag) => new Intl.NumberFormat(tag, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 }));
const share = formatter("share", (tag) => new Intl.NumberFormat(tag, { style: "percent" }));

/**
 * @param {number} part
 * @param {number} whole
 */
export const percent = (part, whole) => (whole ? share(part / whole) : NOTHING);

/** @param {number} bytes */
export const fileSize = (bytes) => megabytes(bytes / 1e6);

/** @param {number} date gives its day in the teacher's time zone, as a date field writes it */
export const isoDay = (date) => new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * When a day of a date field begins, in the teacher's time zone.
 * @param {string} day
 * @param {number} [later] days
 */
export function startOfDay(day, later = 0) {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + later);
}

/** @param {number | undefined} ms */
export const seconds = (ms) => (ms === undefined ? NOTHING : t("host.seconds", number(ms / 1000)));

/**
 * @param {number} rank
 * @param {boolean} shared
 */
export const place = (rank, shared) => (shared ? t("host.shared_place", number(rank)) : number(rank));

/** @param {unknown[]} parts those that are there, as one line */
export const line = (...parts) => parts.filter(Boolean).join(" · ");
