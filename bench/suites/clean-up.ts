import { inForeground } from '../../src-main/background/memory-runner.ts';
import { bleu } from '../../src-main/engine/metrics/bleu.ts';
import { pairedBootstrap } from '../../src-main/engine/metrics/bootstrap.ts';
import { segmentStatistics } from '../../src-main/engine/metrics/metric.ts';
import { auditForReview } from '../../src-main/memory/bitext/audit.ts';
import { USUAL_QUARANTINE } from '../../src-shared/audit.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { judge, probesOf } from '../meaning-probes.ts';
import { runOn } from '../quality.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

/** Untuned `best` on `legal`, with and without the examples that a quarantine takes by default. */
export default async function* cleanUp(): AsyncGenerator<Figure> {
  const scratch = new Scratch();
  const { all, kept } = await inForeground(
    scratch.memory('legal', firstPairs('legal', Number.POSITIVE_INFINITY)),
    { threads: 1 },
    async (runner) => {
      await auditForReview({}, runner);
      return runner.withMemory(({ findings, examples }) => {
        const taken = new Set(findings.toQuarantine(USUAL_QUARANTINE).map(({ example }) => example));
        const cases = [...examples.all()].map(({ id, source, target }) => ({ id, source, reference: target.text }));
        return { all: cases, kept: cases.filter(({ id }) => !taken.has(id)) };
      });
    },
  ).finally(() => scratch.remove());
  yield { name: 'Examples quarantined', measured: `${all.length - kept.length} of ${all.length}` };

  const test = casesOf('legal', 'test');
  const references = test.map(({ reference }) => [reference]);
  const probes = probesOf('legal', 'fr', casesOf('legal', 'train'));
  const runs = [];
  for (const examples of [all, kept]) {
    const engine = (await trainedOn(examples, [], []))();
    runs.push({
      statistics: segmentStatistics(bleu, runOn(engine, 'best', test).lines, references),
      counts: judge(probes, (source) => engine.translate(plainSegment(source), 'best')),
    });
  }
  const [before, after] = runs;
  const { value, p } = pairedBootstrap(bleu, after.statistics, before.statistics);
  yield {
    name: 'Change of BLEU',
    measured: `${value.toFixed(2)} (p = ${p.toFixed(3)})`,
    target: 'No loss',
    met: value >= 0,
  };
  for (const key of ['wrong', 'silent', 'falseAlarms'] as const) {
    const measured = `${before.counts[key]} before, ${after.counts[key]} after, of ${probes.length}`;
    yield { name: `Probes: ${key}`, measured, target: 'No more', met: after.counts[key] <= before.counts[key] };
  }
}
