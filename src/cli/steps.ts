import type { Command } from 'commander';
import { loadLab, PROGRAM_LAB } from '../labs/registry.ts';
import { print, printJson } from '../node/terminal.ts';

const PREFACE =
  '# Step reference\n\nWritten by `chalkstep steps --markdown`. Each example stands under its pattern, a Cucumber expression.';

export function addCommands(program: Command): void {
  program
    .command('steps')
    .description('list the Gherkin steps, with examples')
    .argument('[LAB]', "only this lab's steps, with those that every lab has")
    .option('--json', 'print { steps: [{ lab, keyword, pattern, example }] }')
    .option('--markdown', "print the manual's step reference")
    .action(async (id: string | undefined, flags: { json?: true; markdown?: true }) => {
      if (id !== undefined) await loadLab(id);
      const { referenceText, stepGroups } = await import('../labs/gherkin/step-reference.ts');
      const catalogue = await (await import('../labs/gherkin/catalogue.ts')).loadCatalogue();
      const groups = stepGroups(catalogue).filter(
        ({ lab }) => !id || lab === id || (!lab && id !== PROGRAM_LAB),
      );
      if (flags.json) {
        return printJson({
          steps: groups.flatMap(({ lab = null, steps }) =>
            steps.map(({ keyword, pattern, example }) => ({ lab, keyword, pattern, example })),
          ),
        });
      }
      const parts = groups.map((group) =>
        flags.markdown
          ? `## ${group.title}\n\n\`\`\`gherkin\n${referenceText(group)}\n\`\`\``
          : `${group.title}\n\n${referenceText(group).replace(/^(?=.)/gm, '  ')}`,
      );
      print([...(flags.markdown ? [PREFACE] : []), ...parts].join('\n\n'));
    });
}
