/** Whether the host's own stack is full. Firefox has a class of error for that alone. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error instanceof Error && error.name === 'InternalError');
}
