/** The `<meta>` element in which `serve --lab` lists its modules for the page, as JSON. */
export const LABS_META = 'chalkstep-labs';

export type ServedLab = { readonly name: string } & (
  { readonly url: string } | { readonly fault: string }
);
