import { Lexer } from 'marked';
import type { MarkedToken, Token } from 'marked';
import { textTable } from '../export/report/model.ts';
import type { Block } from '../export/report/model.ts';

/** Notes for paper, which has their paragraphs, lists, code and tables, in one face. */
export const notesBlocks = (markdown: string): Block[] => blocksOf(Lexer.lex(markdown), 0);

/** One line of Markdown, such as a title, without its markup. */
export const plainPhrase = (markdown: string): string => plainText(Lexer.lexInline(markdown));

function plainText(tokens: readonly Token[]): string {
  const texts = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'br') return '\n';
    if ('tokens' in token && token.tokens) return plainText(token.tokens);
    return ('text' in token ? token.text : token.raw).replaceAll('\n', ' ');
  });
  return texts.join('');
}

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
          const text = opens ? first.text : '';
          return [{ kind: 'paragraph', text, item: { depth, marker } }, ...inside.slice(+opens)];
        });
      case 'table': {
        const rows = [token.header, ...token.rows];
        return [textTable(rows.map((row) => row.map((cell) => plainText(cell.tokens))))];
      }
      default: {
        const item = depth > 0 ? { depth: depth - 1, marker: '' } : undefined;
        return [{ kind: 'paragraph', text: plainText([token]), item }];
      }
    }
  });
}
