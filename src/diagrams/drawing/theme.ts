/** The colour tokens. The page's style sheet reads the same ones, as `--paper`, `--ink` and so on. */
export interface Theme {
  readonly paper: string;
  readonly desk: string;
  readonly panel: string;
  readonly rule: string;
  readonly ink: string;
  readonly muted: string;
  readonly accent: string;
  readonly accentWash: string;
  readonly onAccent: string;
  /** Marks what happened in this step. */
  readonly lit: string;
  readonly litWash: string;
  readonly good: string;
  readonly bad: string;
  readonly badWash: string;
}

export const LIGHT: Theme = {
  paper: '#ffffff',
  desk: '#eef1ee',
  panel: '#f3f5f4',
  rule: '#c8d0cc',
  ink: '#17211d',
  muted: '#55635c',
  accent: '#14604a',
  accentWash: '#dcefe7',
  onAccent: '#ffffff',
  lit: '#a84300',
  litWash: '#ffeeb8',
  good: '#176b2c',
  bad: '#b3261e',
  badWash: '#fde7e5',
};

export const DARK: Theme = {
  paper: '#1b2522',
  desk: '#111816',
  panel: '#26332f',
  rule: '#43544e',
  ink: '#eef3f0',
  muted: '#a9b8b1',
  accent: '#7fd8b8',
  accentWash: '#21463a',
  onAccent: '#0c1f18',
  lit: '#ffcb57',
  litWash: '#4d3d12',
  good: '#86dd9a',
  bad: '#ffa198',
  badWash: '#4a201d',
};

/** For a printer without colour. An export in this theme turns a board's own colours grey too. */
export const PRINT: Theme = {
  ...LIGHT,
  ink: '#000000',
  muted: '#444444',
  accent: '#222222',
  accentWash: '#e6e6e6',
  lit: '#000000',
  litWash: '#dcdcdc',
};
