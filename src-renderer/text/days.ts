// Days as a date field has them, such as 2024-01-31, in the user's own time zone.

export function dayOf(time?: number): string {
  if (time === undefined) return '';
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The first moment of a day, or of one so many days later. Undefined for an empty field. */
export function startOf(day: string, later = 0): number | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + later);
  return Number.isNaN(time) ? undefined : time;
}
