import { type ReactElement, type ReactNode, useState } from 'react';
import type { ExportCheck } from '../../../../src-shared/translation-job.ts';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/feedback.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import type { Finding } from './wrong-values.ts';

const PAGE = 100;

type GoTo = (segment: number) => void;

interface Props {
  check: ExportCheck;
  /** The segments with a wrong number or placeholder, once QA has run. */
  wrong?: Finding[];
  onGoTo: GoTo;
}

export function ExportFindings({ check: { findings, drafts }, wrong, onGoTo }: Props): ReactElement {
  const [tags, broken, untranslated, asides] = ['tags', 'syntax', 'untranslated', 'aside'].map((wanted) =>
    findings.filter(({ kind }) => kind === wanted),
  );
  return (
    <>
      <Findings findings={tags} onGoTo={onGoTo}>
        <strong>{countOf(tags.length, 'segment has', 'segments have')} broken tags.</strong> All their text is written,
        but links and formatting may be lost, and a missing standalone tag goes to the end.
      </Findings>
      <Findings findings={broken} onGoTo={onGoTo}>
        <strong>{countOf(broken.length, 'segment breaks', 'segments break')} the syntax of a message.</strong> The
        client’s program could not read it, so a message with plurals or selects is left as the file has it.
      </Findings>
      <Findings findings={wrong ?? []} onGoTo={onGoTo}>
        <strong>
          {countOf(wrong?.length ?? 0, 'segment has', 'segments have')} a number or placeholder that differs from the
          source.
        </strong>
      </Findings>
      <Findings findings={untranslated} onGoTo={onGoTo}>
        <strong>{countOf(untranslated.length, 'segment is', 'segments are')} untranslated.</strong> The file keeps the
        source text there.
      </Findings>
      <Findings findings={asides} onGoTo={onGoTo}>
        <strong>{countOf(asides.length, 'segment has', 'segments have')} a translation that was set aside.</strong> It
        is not written, unless you go there and use it.
      </Findings>
      {drafts > 0 && (
        <Notice tone="info">{countOf(drafts, 'draft is', 'drafts are')} written, though not confirmed.</Notice>
      )}
      {findings.length + drafts === 0 && wrong?.length === 0 && (
        <Notice tone="good">Every segment is confirmed, and all tags are in place.</Notice>
      )}
    </>
  );
}

function Findings({
  findings,
  onGoTo,
  children,
}: {
  findings: Finding[];
  onGoTo: GoTo;
  children: ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (findings.length === 0) return null;
  return (
    <div className="field">
      <Notice tone="warning">{children}</Notice>
      <ul className="export-findings">
        {findings.slice(0, shown).map(({ segment, number, text, message }) => (
          <li key={segment}>
            <button type="button" className="job-link" onClick={() => onGoTo(segment)}>
              <span>
                <span className="export-number">{formatNumber(number)}</span> <bdi>{text}</bdi>
              </span>
              {message && <span className="caption">{message}</span>}
            </button>
          </li>
        ))}
        {findings.length > shown && (
          <li>
            <Button variant="quiet" onPress={() => setShown(shown + PAGE)}>
              Show more
            </Button>
          </li>
        )}
      </ul>
    </div>
  );
}
