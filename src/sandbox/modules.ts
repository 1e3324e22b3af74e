import type { Program } from 'acorn';
import { nameOf, namesIn } from './edits.ts';
import type { Edits } from './edits.ts';

/** Turns a module into a function's body: `require` gives its imports, and `exports` takes its exports. */
export function rewriteModule({ body }: Program, edits: Edits): string {
  const exported: [name: string, local: string][] = [];
  for (const node of body) {
    if (node.type === 'ImportDeclaration') {
      const module = `require(${JSON.stringify(node.source.value)})`;
      const bindings = node.specifiers.map(
        (one) =>
          `const ${one.local.name} = ${module}${one.type === 'ImportSpecifier' ? `[${JSON.stringify(nameOf(one.imported))}]` : ''};`,
      );
      edits.replace(node.start, node.end, `;${bindings.join('')}`);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const name =
        declaration.type === 'ClassDeclaration' || declaration.type === 'FunctionDeclaration'
          ? declaration.id?.name
          : undefined;
      edits.replace(node.start, declaration.start, name ? ';' : ';exports.default = ');
      if (name) exported.push(['default', name]);
      else edits.insert(node.end, ';');
    } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportAllDeclaration') {
      const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : undefined;
      edits.replace(node.start, declaration?.start ?? node.end, ';');
      const declared = declaration
        ? namesIn(declaration.type === 'VariableDeclaration' ? declaration : declaration.id)
        : [];
      exported.push(...declared.map((name): [string, string] => [name, name]));
      if (node.type === 'ExportNamedDeclaration' && !node.source)
        exported.push(
          ...node.specifiers.map((one): [string, string] => [
            nameOf(one.exported) ?? '',
            nameOf(one.local) ?? '',
          ]),
        );
    }
  }
  return exported.map(([name, local]) => `exports[${JSON.stringify(name)}] = ${local};`).join('');
}
