import { zipSync } from 'fflate';
import { folderWith } from './command.ts';

export type Submissions = Record<string, Record<string, string | Uint8Array>>;
export type Row = Record<string, string | number | null>;

/** Marks a class, and returns each student's row. */
export function marked(submissions: Submissions, words: string[]): Record<string, Row> {
  using folder = folderWith(classOf(submissions));
  const { status, err } = folder.chalkstep(['mark', 'class', ...words, '-o', 'marks.json']);
  if (status !== 0) throw new Error(err);
  const rows: Row[] = JSON.parse(folder.read('marks.json'));
  return Object.fromEntries(rows.map((row) => [row.student, row]));
}

export function classOf(submissions: Submissions): Record<string, string | Uint8Array> {
  return Object.fromEntries(
    Object.entries(submissions).flatMap(([student, files]) =>
      Object.entries(files).map(([name, content]) => [`class/${student}/${name}`, content]),
    ),
  );
}

export const zipOf = (files: Record<string, string | Uint8Array>): Uint8Array =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );

/** A program that doubles each number that is typed, in each language. */
export const DOUBLER = {
  'main.js': `class Doubler { twice(n) { return n * 2; } }
console.log('Number?');
for (let line = prompt(); line !== 'quit'; line = prompt())
  console.log('Twice: ' + new Doubler().twice(Number(line)));
`,
  'Main.java': `import java.util.Scanner;
class Doubler { int twice(int n) { return n * 2; } }
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("Number?");
    for (String line = in.nextLine(); !line.equals("quit"); line = in.nextLine())
      System.out.println("Twice: " + new Doubler().twice(Integer.parseInt(line)));
  }
}
`,
  'main.py': `class Doubler:
    def twice(self, n):
        return n * 2

print("Number?")
while (line := input()) != "quit":
    print("Twice:", Doubler().twice(int(line)))
`,
};

/** Worth 3. A program that squares passes only the first scenario. */
export const DOUBLING = `Feature: Doubling
  Scenario: Two
    When I start the program
    And I type "2"
    Then the output contains "Twice: 4"

  @points-2
  Scenario: Five
    When I start the program
    And I type "5"
    Then the output contains "Twice: 10"
    When I type "quit"
    Then the program exits with 0
`;

export const squaring = (doubler: string): string => doubler.replace('n * 2', 'n * n');
