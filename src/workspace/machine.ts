import { enqueueActions, fromPromise, setup } from 'xstate';
import type { ActionFunction, Actor, AnyEventObject, DoneActorEvent } from 'xstate';
import { counted } from '../../machines/kit/words.ts';
import { playbackMachine } from '../../machines/playback/machine.ts';
import type { Address } from './address/address.ts';
import { arrive, destinationOf } from './address/visit.ts';
import type { Destination } from './address/visit.ts';
import { ask, reveal } from './asking.ts';
import { faultNotice, FIRST_LAYOUT } from './context.ts';
import type { Mode, Surroundings, Workspace } from './context.ts';
import type { WorkspaceEvent } from './events.ts';
import { arranged, toggled, withUsualPanels } from './layout.ts';
import { hearPlayback, playbackEvents } from './playing.ts';
import { moveTo, open } from './run/opening.ts';
import { findPartner, giveUpPairing, lacksPartner, pair } from './run/pairing.ts';
import type { Pairing } from './run/pairing.ts';
import { redraft, rerun } from './run/program.ts';
import { act, change, edit, undoEdit } from './run/revising.ts';
import { hearServed } from './run/served.ts';
import { amend, compare, recordAhead } from './run/session.ts';
import { forget, rename } from './run/work.ts';
import { admitNotSaved, confirmSaved, discard, hear, restore } from './storage/keeping.ts';
import { loadStock } from './storage/load.ts';
import type { Storage } from './storage/records.ts';
import { EMPTY_SHELVES, keep } from './storage/shelves.ts';
import { addToVerdict, beginVerdict } from './verdict.ts';

type Update<Event extends AnyEventObject> = ActionFunction<
  Workspace,
  Event,
  WorkspaceEvent,
  undefined,
  never,
  never,
  never,
  never,
  never
>;

/** Every change goes through here. One that throws changes nothing, and the page says why. */
function update<Event extends AnyEventObject>(
  next: (workspace: Workspace, event: Event) => Partial<Workspace>,
): { actions: Update<Event> } {
  const actions = enqueueActions<Workspace, Event, undefined, WorkspaceEvent>(
    ({ context, event, enqueue }) => {
      try {
        const changed = withUsualPanels({ ...context, ...next(context, event) });
        enqueue.assign(() => changed);
        for (const told of playbackEvents(context, changed)) enqueue.sendTo(context.playback, told);
      } catch (error) {
        enqueue.assign({ notice: faultNotice(error), screen: context.screen ?? 'home' });
      }
    },
  );
  // It starts no actors and names no actions, whatever its type allows.
  return { actions: actions as Update<Event> };
}

const unreadNotice = (count: number): Workspace['notice'] =>
  faultNotice(
    `${counted(count, 'stored item')} cannot be read, being damaged or from a newer Chalkstep. The browser's storage keeps all of it as it is.`,
  );

/** The one owner of the page's state. Storage, the address and the components all follow it. */
export const workspaceMachine = setup({
  types: {
    context: {} as Workspace,
    input: {} as Surroundings & { mode: Mode },
    events: {} as WorkspaceEvent,
  },
  actors: {
    playback: playbackMachine,
    load: fromPromise(({ input }: { input: Storage }) => loadStock(input)),
    find: fromPromise(({ input }: { input: [Workspace, Address] }) => destinationOf(...input)),
    partner: fromPromise(({ input }: { input: Workspace }) => findPartner(input)),
  },
}).createMachine({
  id: 'workspace',
  context: ({ input, spawn }) => ({
    ...input,
    playback: spawn('playback', { id: 'playback', syncSnapshot: true }),
    shelves: EMPTY_SHELVES,
    unsaved: new Map(),
    isStorageFailing: false,
    moves: 0,
    layout: FIRST_LAYOUT,
    undo: new Map(),
    fonts: [],
  }),
  initial: 'loading',
  on: {
    NOTICE: update((_, { notice }) => ({ notice })),
    HEARD: update((workspace, { changes }) => hear(workspace, changes)),
  },
  states: {
    loading: {
      invoke: {
        src: 'load',
        input: ({ context }) => context.storage,
        onDone: {
          target: 'ready',
          ...update<DoneActorEvent<Awaited<ReturnType<typeof loadStock>>>>((_, { output }) => ({
            ...output.stock,
            notice: output.unread > 0 ? unreadNotice(output.unread) : undefined,
          })),
        },
      },
    },
    ready: {
      type: 'parallel',
      on: {
        MODE: update((_, { mode }) => ({ mode })),
        SERVED: update((workspace, { served, bearings }) =>
          hearServed(workspace, served, bearings),
        ),
        ACT: update((workspace, { lines }) => act(workspace, lines)),
        CHANGE: update((workspace, { changes, step }) => change(workspace, changes, step)),
        EDIT: update((workspace, event) => edit(workspace, event.edit, event.step)),
        UNDO_EDIT: update(undoEdit),
        REDRAFT: update((workspace, event) => redraft(workspace, event)),
        RERUN: update((workspace, event) => rerun(workspace, event)),
        COMPARE: update((workspace, { against }) => compare(workspace, against)),
        TROUBLE: update((workspace, { timeline, step }) => {
          const shown = workspace.session?.shown;
          return shown?.timeline === timeline
            ? amend(workspace, { ...shown, trouble: step }, step)
            : workspace;
        }),
        ARRANGE: update(({ layout }, event) => ({ layout: arranged(layout, event.layout) })),
        TOGGLE: update(({ layout }, { list, id }) => ({
          layout: toggled(layout, list, id),
        })),
        // The panel in which a variable was clicked stays open.
        FIND: update(({ layout }, { query }) => ({
          query,
          layout: arranged(layout, {
            side: 'find',
            ...('variable' in query && { panels: layout.panels }),
          }),
        })),
        ARRIVAL: update((_, { arrival }) => ({ arrival })),
        KEEP: update((workspace, { changes }) => keep(workspace, ...changes)),
        DISCARD: update((workspace, event) => discard(workspace, event.change, event.said)),
        RESTORE: update(restore),
        RENAME: update((workspace, { id, title }) => rename(workspace, id, title)),
        FORGET: update((workspace, { id }) => forget(workspace, id)),
        FONTS: update((_, { fonts }) => ({ fonts })),
        SAVED: update((workspace, { changes }) => confirmSaved(workspace, changes)),
        NOT_SAVED: update(admitNotSaved),
        TRIAL_BEGUN: update((workspace, { verdict }) => beginVerdict(workspace, verdict)),
        TRIAL_NEWS: update((workspace, { trial, news }) => addToVerdict(workspace, trial, news)),
        ASK: update((workspace, { asked }) => ask(workspace, asked)),
        REVEAL: update((workspace, { chosen }) => reveal(workspace, chosen)),
        VOTES: update((_, { poll, tally }) => ({ votes: { poll, tally } })),
        POLLED: update((_, { poll }) => ({ polled: poll })),
        WALK: update((_, { walk }) => ({ walk })),
        EDIT_LESSON: update((_, { id }) => ({ editedLesson: id })),
        ROOM: update((_, { room }) => ({ room, votes: undefined })),
        'xstate.snapshot.playback': update(hearPlayback),
      },
      states: {
        place: {
          initial: 'settled',
          on: {
            VISIT: {
              target: '.visiting',
              ...update(({ mode }) => (mode.name === 'follow' ? { mode: { name: 'study' } } : {})),
            },
          },
          states: {
            settled: {
              on: { OPEN: update((workspace, { opening }) => moveTo(workspace, opening)) },
            },
            // Leaving this state drops what it was loading, so the latest wish wins.
            visiting: {
              invoke: {
                src: 'find',
                input: ({ context, event }) => [context, (event as { address: Address }).address],
                onDone: {
                  target: 'settled',
                  ...update<DoneActorEvent<Destination>>((workspace, { output }) =>
                    arrive(workspace, output),
                  ),
                },
                onError: {
                  target: 'settled',
                  ...update((_, { error }) => ({ screen: 'home', notice: faultNotice(error) })),
                },
              },
              on: {
                OPEN: {
                  target: 'settled',
                  ...update((workspace, { opening }) => open(workspace, opening)),
                },
              },
            },
          },
        },
        pairing: {
          initial: 'idle',
          states: {
            idle: { always: { guard: ({ context }) => lacksPartner(context), target: 'finding' } },
            finding: {
              invoke: {
                src: 'partner',
                input: ({ context }) => context,
                onDone: {
                  target: 'idle',
                  ...update<DoneActorEvent<Pairing>>((workspace, { output }) =>
                    pair(workspace, output),
                  ),
                },
                onError: {
                  target: 'idle',
                  ...update((workspace, { error }) => giveUpPairing(workspace, error)),
                },
              },
            },
          },
        },
        recording: {
          initial: 'idle',
          states: {
            idle: {
              always: { guard: ({ context }) => !!context.session?.recording, target: 'due' },
            },
            // A slice at a time, so that the page stays alive.
            due: { after: { 0: { target: 'idle', ...update(recordAhead) } } },
          },
        },
      },
    },
  },
});

export type WorkspaceActor = Actor<typeof workspaceMachine>;
