import type { QaWarning } from '../../../../../src-shared/qa.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import type { SegmentRequests } from '../../../../api/segment-requests.ts';

/** What a session needs of the server. */
export interface Backend extends SegmentRequests {
  check(segment: JobSegment): Promise<QaWarning[]>;
  /** Lets the suggestions come first, and ends once the screen knows the memory's latest version. It never fails. */
  refresh(): Promise<void>;
}
