// Calendar dates, written as "2027-01-31".

const DAY = 24 * 60 * 60 * 1000;

/** The date where the player is. */
export function localDate(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date @param {number} days */
export const daysBefore = (date, days) =>
  new Date(Date.parse(date) - days * DAY).toISOString().slice(0, 10);

/** The days done in a row up to today, or up to yesterday while today is still open.
 * @param {string} today @param {(date: string) => boolean} isDone */
export function daysInARow(today, isDone) {
  const start = isDone(today) ? 0 : 1;
  let days = 0;
  while (isDone(daysBefore(today, start + days))) days++;
  return days;
}
