/** The model of the classes in `machines/LAB/classes/`, made by class-model-plugin.ts. */
declare module 'virtual:classes/*' {
  const model: import('../diagrams/class/model.ts').ClassModel;
  export default model;
}

/** A module for QuickJS, as guest-plugin.ts gives it. */
declare module '*?guest' {
  const text: string;
  export default text;
}

/** The version in package.json, which the build writes in. */
declare const CHALKSTEP_VERSION: string;
