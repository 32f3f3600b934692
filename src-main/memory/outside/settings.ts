import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { outsideEngine, setupFault } from '../../../src-shared/api/outside-schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { OutsideEngine, ShownOutsideEngine } from '../../../src-shared/outside.ts';
import { PRIVATE, replaceFileSync } from '../../store/files.ts';

const STORED = z.record(z.string(), outsideEngine);

/**
 * The outside engine of each memory that has one, by the memory's key. It is kept beside the memories and in none, so that
 * no copy, backup or export holds a service's key, and no memory from elsewhere arrives with one turned on.
 */
export class OutsideSettings {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'outside-engines.json');
  }

  get(memory: string): OutsideEngine | undefined {
    return this.all()[memory];
  }

  require(memory: string): OutsideEngine {
    const engine = this.get(memory);
    if (!engine) throw new UserError('not-allowed', 'This memory has no outside engine turned on.');
    return engine;
  }

  shown(memory: string): ShownOutsideEngine | null {
    const engine = this.get(memory);
    return engine
      ? { service: engine.service, address: engine.address, model: engine.model, hasKey: !!engine.key }
      : null;
  }

  /** A key that is left out stays, but only for the address that it was given for. */
  turnOn(memory: string, { agreed, ...wanted }: OutsideEngine & { agreed: string }): void {
    const { host } = new URL(wanted.address);
    if (agreed !== host)
      throw new UserError('invalid', `Agree first that this memory's text goes to ${host}.`, { host });
    const old = this.get(memory);
    const isSamePlace = old?.service === wanted.service && old.address === wanted.address;
    const engine = { ...wanted, key: (wanted.key ?? (isSamePlace ? old.key : undefined)) || undefined };
    const fault = setupFault(engine);
    if (fault) throw new UserError('invalid', fault);
    this.write({ ...this.all(), [memory]: engine });
  }

  /** Forgets the key too. */
  turnOff(memory: string): void {
    const { [memory]: engine, ...others } = this.all();
    if (engine) this.write(others);
  }

  /** A damaged file turns them all off. The parser's message would quote a key. */
  private all(): Record<string, OutsideEngine> {
    try {
      return existsSync(this.path) ? STORED.parse(JSON.parse(readFileSync(this.path, 'utf8'))) : {};
    } catch {
      return {};
    }
  }

  private write(engines: Record<string, OutsideEngine>): void {
    mkdirSync(this.folder, { recursive: true });
    replaceFileSync(this.path, `${JSON.stringify(engines, null, 2)}\n`, PRIVATE);
  }
}
