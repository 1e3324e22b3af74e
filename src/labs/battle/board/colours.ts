/** The same in every theme. Each carries white text, and the two differ in greyscale too. */
export const PARTY_COLOURS = { 1: '#2a6fd6', 2: '#9c2a1c' } as const;
export const ON_PARTY = '#ffffff';
