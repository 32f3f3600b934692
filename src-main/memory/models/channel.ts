import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { bitextOf } from '../../engine/alignment/bitext.ts';
import { Channel, type ChannelData } from '../../engine/models/channel.ts';
import { ModelCache } from './cache.ts';
import type { Snapshot } from './snapshot.ts';

/**
 * The `channel` engine's model for a snapshot, from the cache or else trained and cached. It is slow to train and few
 * use it, so it is a part of its own that no one builds until the engine is asked for.
 */
export async function prepareChannel(
  { direction, index, ...version }: Snapshot,
  runner: MemoryRunner,
): Promise<ChannelData> {
  const cached = await runner.withMemory((memory) =>
    new ModelCache(memory, direction).loadAt<ChannelData>('channel', version),
  );
  if (cached) return cached;
  const channel = await Channel.train(bitextOf(index.base), runner);
  await runner.withMemory((memory) => new ModelCache(memory, direction).save('channel', version, channel));
  return channel;
}

export function withChannel(snapshot: Snapshot, channel: ChannelData): Snapshot {
  const { models } = snapshot;
  return { ...snapshot, models: models && { ...models, data: { ...models.data, channel } } };
}

export const CHANNEL_TRAINING = work('channel', prepareChannel);
