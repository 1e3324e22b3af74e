/** The `<meta>` element in which `serve --lab` lists its modules for the page, as JSON. */
export const LABS_META = 'chalkstep-labs';
/** Where it serves them, beside the page. */
export const LABS_FOLDER = 'own-labs/';

export type ServedLab = { readonly name: string } & (
  { readonly url: string } | { readonly fault: string }
);
