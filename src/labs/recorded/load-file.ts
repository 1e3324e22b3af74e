/** One of the build's WebAssembly modules, in the page and on the command line alike. */
export async function loadFile(name: string): Promise<Uint8Array> {
  if (import.meta.env.SSR) return (await import('../../node/package-files.ts')).readBuiltFile(name);
  return (await import('../../ui/export-host.ts')).fetchBuiltFile(name);
}
