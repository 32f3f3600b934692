import type { Database } from '../driver.ts';

/** As in `00:00:20,000`. */
function millisecondsOf(time: string): number {
  const [hours, minutes, seconds, fraction = ''] = time.split(/\D/);
  return 1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)) + Number(fraction.padEnd(3, '0'));
}

/** Format 1 has the times of a subtitle only in its note. The check of its reading speed needs them as a limit. */
export function upgradeCues(db: Database): void {
  const cues = db.prepare<[], { id: number; note: string }>(`
    SELECT id, details ->> 'fileNote' AS note FROM job_segments
    WHERE document IN (SELECT id FROM job_documents WHERE format = 'SRT') AND details ->> 'fileNote' LIKE '% → %'`);
  const limit = db.prepare("UPDATE job_segments SET details = json_set(details, '$.limits', json(?)) WHERE id = ?");
  for (const { id, note } of cues.all()) {
    const [from, to] = note.split(' → ').map(millisecondsOf);
    limit.run(JSON.stringify([{ unit: 'characters', cue: { seconds: (to - from) / 1000, lead: 0 } }]), id);
  }
}
