import { headingOf } from '../../diagrams/class/model.ts';
import type { Attribute, ClassInfo, Relation } from '../../diagrams/class/model.ts';

/** How Mermaid or PlantUML writes each part of a diagram. Ids are made up, so no name can break one. */
export interface Notation {
  /** Any text, such that no sign in it means anything. */
  escape(text: string): string;
  wrap(kind: 'sequence' | 'class' | 'statechart', lines: readonly string[]): string;
  participant(id: string, name: string, isPerson: boolean): string;
  /** Goes just before the message that makes a participant. */
  creation(id: string, name: string): string;
  readonly arrows: Readonly<Record<'call' | 'signal' | 'reply' | 'thrown', string>>;
  readonly relations: Readonly<Record<Relation['kind'], string>>;
  classStart(id: string, info: ClassInfo): string[];
  member(member: Attribute & { isAbstract?: boolean }, parameters: string | undefined): string;
  /** What follows the declaration of a history state. */
  readonly history: Readonly<Record<'shallow' | 'deep', string>>;
  readonly lineBreak: string;
}

const RELATION_ARROWS = {
  extends: '--|>',
  implements: '..|>',
  association: '-->',
  dependency: '..>',
};

const PLANTUML_KINDS: Readonly<Record<ClassInfo['kind'], string>> = {
  class: 'class',
  abstract: 'abstract class',
  interface: 'interface',
  enumeration: 'enum',
  module: 'class',
};

const codeOf = (sign: string): number => sign.codePointAt(0) ?? 0;

export const MERMAID: Notation = {
  escape: (text) =>
    text
      .replace(
        /[^\p{L}\p{N} (),.+=!?/'-]|(?<=direction) |(?<=-)-/giu,
        (sign) => `#${/\p{Cc}/u.test(sign) ? 32 : codeOf(sign)};`,
      )
      .trim() || '#32;',
  wrap(kind, lines) {
    const heads = {
      sequence: 'sequenceDiagram',
      class: 'classDiagram',
      statechart: 'stateDiagram-v2',
    };
    return `${heads[kind]}\n${lines.map((line) => `  ${line}\n`).join('')}`;
  },
  participant: (id, name, isPerson) =>
    `${isPerson ? 'actor' : 'participant'} ${id} as ${MERMAID.escape(name)}`,
  creation: (id, name) => `create ${MERMAID.participant(id, name, false)}`,
  arrows: { call: '->>', signal: '-)', reply: '-->>', thrown: '--x' },
  // Mermaid has no sign for nesting, so a plain line shows it.
  relations: { ...RELATION_ARROWS, nests: '--' },
  classStart(id, info) {
    const words = [...(info.kind === 'class' ? [] : [info.kind]), ...(info.stereotypes ?? [])];
    return [
      `class ${id}["${MERMAID.escape(headingOf(info))}"] {`,
      ...(words.length > 0 ? [`  <<${MERMAID.escape(words.join(', '))}>>`] : []),
    ];
  },
  member({ visibility, name, type, isStatic, isAbstract }, parameters) {
    // Mermaid takes any member with brackets for an operation.
    const plain = (text: string): string =>
      MERMAID.escape(text)
        .replace(/[()]/g, (sign) => `#${codeOf(sign)};`)
        .replaceAll('#58;', ':');
    const rest =
      parameters === undefined
        ? type && `: ${plain(type)}`
        : `(${parameters && plain(parameters)})${type && ` ${plain(type)}`}`;
    return `${visibility}${plain(name)}${rest}${isStatic ? '$' : isAbstract ? '*' : ''}`;
  },
  // Mermaid has no history states, so the letter alone shows one.
  history: { shallow: '', deep: '' },
  lineBreak: '<br>',
};

export const PLANTUML: Notation = {
  escape: (text) =>
    text
      .replace(/[^\p{L}\p{N} (),.:+=!?/[\]-]|([-/[.=])(?=\1)|^[=.+-]/gu, (sign) =>
        /\p{Cc}/u.test(sign)
          ? ' '
          : codeOf(sign) > 0xffff
            ? sign
            : `<U+${codeOf(sign).toString(16).toUpperCase().padStart(4, '0')}>`,
      )
      .trim(),
  wrap: (kind, lines) =>
    [
      '@startuml',
      {
        sequence: 'hide footbox',
        class: 'skinparam classAttributeIconSize 0',
        statechart: 'hide empty description',
      }[kind],
      ...lines,
      '@enduml\n',
    ].join('\n'),
  participant: (id, name, isPerson) =>
    `${isPerson ? 'actor' : 'participant'} "${PLANTUML.escape(name) || ' '}" as ${id}`,
  creation: (id, name) => `create ${PLANTUML.participant(id, name, false)}`,
  arrows: { call: '->', signal: '->>', reply: '-->', thrown: '-->x' },
  relations: { ...RELATION_ARROWS, nests: '+--' },
  classStart(id, info) {
    const words = [...(info.stereotypes ?? []), ...(info.kind === 'module' ? [info.kind] : [])];
    const stereotypes = words.map((word) => ` <<${PLANTUML.escape(word)}>>`).join('');
    return [
      `${PLANTUML_KINDS[info.kind]} "${PLANTUML.escape(headingOf(info))}" as ${id}${stereotypes} {`,
    ];
  },
  member({ visibility, name, type, isStatic, isAbstract }, parameters) {
    const [kind, list] =
      parameters === undefined ? ['{field}', ''] : ['{method}', `(${parameters})`];
    const modifier = isStatic ? '{static} ' : isAbstract ? '{abstract} ' : '';
    const signature = PLANTUML.escape(`${name}${list}${type && `: ${type}`}`);
    return `${kind} ${modifier}${visibility}${signature}`;
  },
  history: { shallow: ' <<history>>', deep: ' <<history*>>' },
  lineBreak: '\\n',
};
