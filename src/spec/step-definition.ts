import type { World } from './world.ts';

/** A data table's cells, row by row. */
export type Table = readonly (readonly string[])[];

/** One phrase of the vocabulary, as plain data: cucumber-js and the page's runner both take it. */
export interface StepDefinition {
  /** For the catalogue. As ever in Gherkin, any keyword matches any step. */
  readonly keyword: 'Given' | 'When' | 'Then';
  /** A Cucumber expression. All labs share one vocabulary, so it must be unlike any other's. */
  readonly pattern: string;
  /** A line that matches it, without the keyword. */
  readonly example: string;
  /** Set where a doc string or a table must follow: an example of it, as Gherkin writes it. */
  readonly argument?: string;
  /** Gets the pattern's values, then the doc string (a string) or the `Table`. Throws to fail. */
  run(world: World, ...values: never[]): void | Promise<void>;
}
