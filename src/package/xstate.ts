// The product's copy of XState, for a user's module in a folder that has none.
export * from 'xstate';
