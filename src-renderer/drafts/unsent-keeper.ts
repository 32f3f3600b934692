// Keeps a job's unsent changes among the drafts. While the window that made them lives, it holds a lock on them and sends
// them itself. After that, any window on the memory does.
import type { SegmentChange } from '../../src-shared/segment-change.ts';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { clientFor } from '../api/client.ts';
import { segmentRequests } from '../api/segment-requests.ts';
import type { Toast } from '../components/toast.tsx';
import type { Fields } from './draft-store.ts';
import { sendAgain, type Unsent } from './unsent.ts';
import { drafts } from './use-draft.ts';

interface Sender {
  readonly isEmpty: boolean;
  readonly error?: Error;
  unsent(): Unsent[];
}

/** The latest text of each segment, and its note. */
function textsOf(unsent: Unsent[]): Fields {
  const texts: Fields = {};
  for (const entry of unsent) {
    const change: Omit<SegmentChange, 'status'> = 'change' in entry ? entry.change : entry.confirmation;
    const { id, seen, target = seen?.target, note } = change;
    texts[`target ${id}`] = target?.text ?? '';
    if (note) texts[`note ${id}`] = note;
  }
  return texts;
}

/** Those with changes on their way. An outbox goes on sending after its editor has closed. */
const sending = new Set<UnsentKeeper>();
window.addEventListener('pagehide', () => {
  for (const keeper of sending) keeper.keep();
});

/** A job's text enters the browser's storage only when saving fails, or when the page goes before it has ended. */
export class UnsentKeeper {
  private readonly key = `unsent ${crypto.randomUUID()}`;

  constructor(
    private readonly memory: string,
    private readonly job: TranslationJob,
    private readonly outbox: Sender,
  ) {
    void navigator.locks.request(this.key, () => new Promise(() => {}));
  }

  /** To be called whenever the outbox has changed. */
  readonly follow = (): void => {
    const { outbox, memory, key } = this;
    if (outbox.isEmpty) {
      if (sending.delete(this)) drafts.drop(memory, key);
      return;
    }
    sending.add(this);
    if (outbox.error || drafts.get(memory, key)) this.keep();
  };

  keep(): void {
    const { memory, key, job } = this;
    if (this.outbox.isEmpty) return;
    sending.add(this);
    const unsent = this.outbox.unsent();
    const label = `Changes to ${job.name}, which are saved as soon as that is possible`;
    drafts.put({
      memory,
      key,
      label,
      owner: { kind: 'job', id: job.id },
      typed: textsOf(unsent),
      unsent,
      at: Date.now(),
    });
  }
}

async function sendEach(memory: string, notify: (toast: Toast) => void): Promise<void> {
  for (const { key, owner } of drafts.all().filter((draft) => draft.memory === memory && draft.unsent)) {
    await navigator.locks.request(key, { ifAvailable: true }, async (lock) => {
      const unsent = lock && drafts.get(memory, key)?.unsent;
      if (!unsent || !owner) return;
      try {
        const [refusal] = await sendAgain(segmentRequests(clientFor(memory), owner.id), unsent);
        drafts.drop(memory, key);
        if (refusal) notify({ message: `A segment that you confirmed earlier is kept as a draft. ${refusal}` });
      } catch {
        // They stay in the list of unfinished edits, and are tried again.
      }
    });
  }
}

let underWay: Promise<void> | undefined;

/** Sends what windows that are gone have left unsent. It never fails. */
export function sendLeftOver(memory: string, notify: (toast: Toast) => void): Promise<void> {
  underWay ??= sendEach(memory, notify).finally(() => {
    underWay = undefined;
  });
  return underWay;
}
