const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json'];

/**
 * The files that a relative import may mean, the likeliest first. TypeScript's users write one with
 * no extension, with `.js` for `.ts`, or as a folder with an index.
 */
export function modulePaths(specifier: string): string[] {
  const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
  const files = [
    specifier,
    specifier.replace(/\.([cm]?)js$/, '.$1ts'),
    ...ENDINGS.map((end) => specifier + end),
  ];
  return [...(namesFolder ? [] : files), ...ENDINGS.map((end) => `${specifier}/index${end}`)];
}
