import { createMachine, setup } from 'xstate';

/** Machines that between them use every kind of state and transition that XState has. */
export const AWKWARD_MACHINES = {
  nested: setup({ actions: { hum: () => {}, hush: () => {} } }).createMachine({
    id: 'oven',
    initial: 'closed',
    on: { UNPLUG: '.dead' },
    states: {
      closed: {
        initial: 'idle',
        on: { OPEN: 'open', CANCEL: '.idle' },
        states: {
          idle: { on: { START: 'cookingOnFullPowerWithTheFan' } },
          cookingOnFullPowerWithTheFan: {
            entry: 'hum',
            exit: 'hush',
            initial: 'warm',
            onDone: 'idle',
            states: {
              warm: { after: { 500: 'hot' }, on: { AGAIN: { target: 'warm', reenter: true } } },
              hot: { on: { RING: 'ready', RESET: '#oven.closed', FIRE: '#oven.dead' } },
              ready: { type: 'final' },
            },
          },
          before: { type: 'history', history: 'deep', target: 'idle' },
        },
      },
      open: { on: { CLOSE: 'closed.before', WIPE: { actions: 'hum' } } },
      dead: { type: 'final' },
    },
  }),
  parallel: createMachine({
    id: 'editor',
    type: 'parallel',
    on: { PLAIN: { target: ['.bold.off', '.list.none'] } },
    states: {
      bold: {
        initial: 'off',
        states: { off: { on: { BOLD: 'on' } }, on: { on: { BOLD: 'off' } } },
      },
      list: {
        initial: 'none',
        states: {
          none: { on: { LIST: 'some' } },
          some: {
            type: 'parallel',
            on: { LIST: 'none' },
            states: {
              marks: { initial: 'dots', states: { dots: { on: { COUNT: 'digits' } }, digits: {} } },
              indent: { initial: 'flat', states: { flat: { on: { TAB: 'deep' } }, deep: {} } },
            },
          },
        },
      },
      clock: { on: { TICK: {} } },
    },
  }),
  invoking: createMachine({
    id: 'loader',
    initial: 'loading',
    states: {
      loading: {
        invoke: { src: 'fetchPage', onDone: 'shown', onError: 'failed' },
        on: { '*': { actions: 'queue' } },
      },
      failed: { after: { backOff: 'loading' }, always: { guard: 'gaveUp', target: 'shown' } },
      shown: {
        initial: 'top',
        on: { RELOAD: { target: 'shown', reenter: true } },
        states: { top: {} },
      },
    },
  }),
  lone: createMachine({ id: 'lone' }),
};

/** Each state has three transitions: to its two neighbours, and to the first. */
export function ringMachine(count: number) {
  const name = (index: number) => `s${(index + count) % count}`;
  const states = Array.from({ length: count }, (_, index) => [
    name(index),
    { on: { NEXT: name(index + 1), BACK: name(index - 1), RESET: name(0) } },
  ]);
  return createMachine({ id: 'ring', initial: name(0), states: Object.fromEntries(states) });
}
