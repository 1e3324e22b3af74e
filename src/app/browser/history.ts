import type { History } from '../../workspace/address/address.ts';

export const browserHistory: History = {
  current: () => ({ hash: location.hash, note: history.state as unknown }),
  push: ({ hash, note }) => history.pushState(note, '', hash),
  replace: ({ hash, note }) => history.replaceState(note, '', hash),
  // Unlike `hashchange`, this also tells of Back between two pieces of work that are alike.
  listen: (hear) => addEventListener('popstate', hear),
};
