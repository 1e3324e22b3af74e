const FILES = import.meta.glob<string>('../../../features/**/*.feature', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The features that come with Chalkstep, by their paths in the package. */
export const BUNDLED_FEATURES: readonly { readonly name: string; readonly text: string }[] =
  Object.entries(FILES).map(([path, text]) => ({ name: path.replace('../../../', ''), text }));
