import { createActor, waitFor } from 'xstate';
import { loadLab } from '../../src/labs/registry.ts';
import { openExample } from '../../src/labs/runs/open-run.ts';
import type { Address } from '../../src/workspace/address/address.ts';
import { followAddress } from '../../src/workspace/address/follow-address.ts';
import type { WorkspaceEvent } from '../../src/workspace/events.ts';
import { workspaceMachine } from '../../src/workspace/machine.ts';
import { shownOf, storedWork } from '../../src/workspace/run/opening.ts';
import { listedWork } from '../../src/workspace/run/work.ts';
import { followStorage } from '../../src/workspace/storage/follow-storage.ts';
import { isBulk } from '../../src/workspace/storage/kinds.ts';
import type { Storage, StoredRecord } from '../../src/workspace/storage/records.ts';

const later = () => new Promise((resolve) => setImmediate(resolve));
const isShelved = ([key]: StoredRecord) => !isBulk(key.split(':')[0]!);

/** What a browser's tabs share: storage that answers later, and in order. */
export class Profile {
  readonly records = new Map<string, unknown>();
  readonly released = new Map<string, string>();
  /** While `full`, writes are refused. While `lost`, they are never answered, as when a page is killed. */
  writes: 'kept' | 'full' | 'lost' = 'kept';
  private readonly listeners = new Set<(records: readonly StoredRecord[]) => void>();

  connect(): Storage {
    let own: Parameters<Storage['listen']>[0] | undefined;
    return {
      load: () => later().then(() => structuredClone([...this.records].filter(isShelved))),
      read: (key) => later().then(() => structuredClone(this.records.get(key))),
      write: async (given) => {
        const [records, { writes }] = [structuredClone(given), this];
        await (writes === 'lost' ? new Promise(() => undefined) : later());
        if (writes === 'full') throw new Error('QuotaExceededError');
        for (const [key, value] of records) {
          if (value === undefined) this.records.delete(key);
          else this.records.set(key, value);
        }
        for (const hear of this.listeners) if (hear !== own) hear(records.filter(isShelved));
      },
      listen: (hear) => void this.listeners.add((own = hear)),
      released: {
        entries: () => [...this.released],
        remove: (key) => void this.released.delete(key),
      },
    };
  }
}

/** A browser's tab with the page in it, but for the components. */
export class Tab {
  readonly entries: Address[] = [];
  at = 0;
  actor!: ReturnType<typeof createActor<typeof workspaceMachine>>;
  private readonly profile: Profile;
  private popped = () => {};
  private hide = () => {};

  constructor(profile = new Profile()) {
    this.profile = profile;
  }

  get state() {
    return this.actor.getSnapshot().context;
  }

  get shown() {
    return this.state.session!.shown;
  }

  get cursor() {
    return this.state.playback.getSnapshot().context.cursor;
  }

  send(event: WorkspaceEvent) {
    this.actor.send(event);
  }

  async start(hash = '#/') {
    this.entries.push({ hash, note: null });
    await this.reload();
    return this;
  }

  async reload() {
    this.hide();
    const storage = this.profile.connect();
    const actor = createActor(workspaceMachine, {
      input: { storage, loadPage: async () => ({}), mode: { name: 'study' } },
    });
    this.actor = actor;
    followStorage(actor);
    await waitFor(actor.start(), (snapshot) => snapshot.matches('ready'));
    const { flush } = followAddress(actor, {
      current: () => this.entries[this.at]!,
      push: (address) => this.push(address),
      replace: (address) => void (this.entries[this.at] = structuredClone(address)),
      listen: (hear) => (this.popped = hear),
    });
    this.hide = () => {
      flush();
      // A page that is gone hears nothing more.
      actor.send = () => undefined;
    };
    await this.settled();
  }

  async follow(hash: string) {
    this.push({ hash, note: null });
    await this.go(0);
  }

  /** Back is -1. */
  async go(by: number) {
    if (!this.entries[this.at + by]) return;
    this.at += by;
    this.popped();
    await this.settled();
  }

  async paste(lab: string, text: string) {
    const opened = openExample(await loadLab(lab), { title: 'Pasted text', text });
    this.send({ type: 'OPEN', opening: { shown: await shownOf(this.state, opened), isOwn: true } });
  }

  async chooseExample(index: number) {
    const { lab } = this.shown;
    const example = lab.examples[index % lab.examples.length]!;
    const shown = await shownOf(this.state, openExample(lab, example), { example });
    this.send({ type: 'OPEN', opening: { shown } });
  }

  /** Everything that the first screen lists, opened. */
  async work() {
    const ids = listedWork(this.state.shelves.work).map(([id]) => id);
    return Promise.all(ids.map(async (id) => (await storedWork(this.state, id))!));
  }

  async settled() {
    await waitFor(this.actor, (now) => now.matches({ ready: { place: 'settled' } }));
    await waitFor(this.state.playback, (now) => !now.matches('seeking'));
    await later();
  }

  private push(address: Address) {
    this.entries.splice((this.at += 1), Infinity, structuredClone(address));
  }
}

/** A small maze that no other number gives. */
export function numberedMaze(number: number) {
  const bits = number.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', '#');
  return { grid: ['..........', bits], start: [0, 0], ends: [[0, 9]] };
}

export const mazeText = (number: number) => `S........E\n${numberedMaze(number).grid[1]}\n`;
