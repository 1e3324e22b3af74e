/** The lab's black and orange, and the marks that show on them. They are the same in both themes. */
export const COLOURS = {
  wall: '#101010',
  path: '#f58a1f',
  floor: '#ffdfad',
  trail: '#ffffff',
  ceiling: '#8a4a00',
  wallQuad: '#3b8fe8',
  pointer: '#19e3d0',
} as const;
