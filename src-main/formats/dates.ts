const ISO_8601 = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d:?\d\d)?$/i;

/** Reads an ISO 8601 date, with or without separators, as milliseconds since 1970. With no zone it is UTC. */
export function parseDate(text: string | undefined): number | undefined {
  const parts = text && ISO_8601.exec(text.trim());
  if (!parts) return undefined;
  const [, year, month, day, hours = '00', minutes = '00', seconds = '00', fraction = '', zone = 'Z'] = parts;
  const time = Date.parse(`${year}-${month}-${day}T${hours}:${minutes}:${seconds}${fraction}${zone.toUpperCase()}`);
  return Number.isNaN(time) ? undefined : time;
}

export function isoDate(time: number | undefined): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString().replace('.000', '');
}
