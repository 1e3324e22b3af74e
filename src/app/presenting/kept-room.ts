const KEY = 'chalkstep:presenting:1';

/** Notes the room that this tab presents in, so that a reload does not lose the class. */
export function keepRoom(code: string | undefined): void {
  try {
    if (code === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, code);
  } catch {
    // Without storage, the room lasts until a reload.
  }
}

export function keptRoom(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
