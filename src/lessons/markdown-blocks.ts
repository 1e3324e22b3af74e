import { Lexer } from 'marked';
import type { MarkedToken, Token } from 'marked';
import { spansOf, textTable } from '../export/report/model.ts';
import type { Block, ListPlace, ParagraphBlock, Span } from '../export/report/model.ts';

/** Notes for paper, with their paragraphs, lists, code and tables. */
export const notesBlocks = (markdown: string): Block[] => blocksOf(Lexer.lex(markdown), 0);

/** One line of Markdown, such as a choice. */
export const phraseSpans = (markdown: string): Span[] => spansIn(Lexer.lexInline(markdown));

/** The same without its markup, for a heading. */
export const plainPhrase = (markdown: string): string => plainText(Lexer.lexInline(markdown));

export function paragraphOf(parts: readonly (string | Span)[], item?: ListPlace): ParagraphBlock {
  const spans = parts.map((part): Span =>
    typeof part === 'string' ? { text: part, style: 'regular' } : part,
  );
  return { kind: 'paragraph', text: spans.map(({ text }) => text).join(''), spans, item };
}

const STYLES: Readonly<Record<string, Span['style']>> = {
  strong: 'bold',
  em: 'italic',
  codespan: 'mono',
};

function spansIn(tokens: readonly Token[], around: Span['style'] = 'regular'): Span[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    const style = STYLES[token.type] ?? around;
    if (token.type === 'br') return { text: '\n', style };
    if ('tokens' in token && token.tokens) return spansIn(token.tokens, style);
    return { text: ('text' in token ? token.text : token.raw).replaceAll('\n', ' '), style };
  });
}

const plainText = (tokens: readonly Token[]): string => paragraphOf(spansIn(tokens)).text;

/** `depth` is the number of lists that the tokens are inside. */
function blocksOf(tokens: readonly Token[], depth: number): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case 'space':
      case 'hr':
      case 'def':
        return [];
      case 'code':
        return [{ kind: 'code', text: token.text }];
      case 'heading':
        return [{ kind: 'heading', level: 2, text: plainText(token.tokens) }];
      case 'blockquote':
        return blocksOf(token.tokens, depth);
      case 'list':
        return token.items.flatMap((item, index) => {
          const marker = token.ordered ? `${Number(token.start) + index}.` : '•';
          const inside = blocksOf(item.tokens, depth + 1);
          const [first] = inside;
          const opens = first?.kind === 'paragraph' && !first.item?.marker;
          return [
            paragraphOf(opens ? spansOf(first) : [], { depth, marker }),
            ...inside.slice(+opens),
          ];
        });
      case 'table': {
        const rows = [token.header, ...token.rows];
        return [textTable(rows.map((row) => row.map((cell) => plainText(cell.tokens))))];
      }
      default: {
        const item = depth > 0 ? { depth: depth - 1, marker: '' } : undefined;
        return [paragraphOf(spansIn([token]), item)];
      }
    }
  });
}
