import { fileLoader } from '../../src/build/copied-files-plugin.ts';
import { attributeText, operationText } from '../../src/diagrams/class/model.ts';
import { readClasses } from '../../src/sources/read-classes.ts';

/** The model of some sources, with each box and each relation as the diagram words it. */
export async function classesIn(sources: Record<string, string>) {
  const files = Object.entries(sources).map(([name, text]) => ({ name, text }));
  const model = await readClasses(files, fileLoader('.'));
  const boxes = Object.fromEntries(
    model.classes.map(({ name, kind, attributes, operations }) => [
      kind === 'class' ? name : `${kind} ${name}`,
      [
        ...attributes.map((one) => attributeText(one) + (one.isStatic ? ' $' : '')),
        ...operations.map(
          (one) => operationText(one) + (one.isStatic ? ' $' : one.isAbstract ? ' *' : ''),
        ),
      ],
    ]),
  );
  const relations = model.relations.map(({ kind, from, to, role, multiplicity }) =>
    [from, kind, to, role, multiplicity].filter(Boolean).join(' '),
  );
  return { model, boxes, relations };
}
