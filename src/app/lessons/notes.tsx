import { Lexer } from 'marked';
import type { MarkedToken, Token } from 'marked';
import { createElement, useMemo } from 'react';
import type { ReactNode } from 'react';
import './lessons.css';

const TAGS: Readonly<Record<string, string>> = {
  paragraph: 'p',
  heading: 'h3',
  strong: 'strong',
  em: 'em',
  del: 'del',
  blockquote: 'blockquote',
  list_item: 'li',
};

const all = (tokens: readonly Token[] = []): ReactNode[] =>
  tokens.map((token, key) => nodeOf(token as MarkedToken, key));

/** HTML stays text, and a picture is only a link to it, so a lesson runs nothing and fetches nothing. */
function nodeOf(token: MarkedToken, key: number): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'br':
    case 'hr':
      return createElement(token.type, { key });
    case 'code':
      return <pre key={key}>{token.text}</pre>;
    case 'codespan':
      return <code key={key}>{token.text}</code>;
    case 'list':
      return createElement(
        token.ordered ? 'ol' : 'ul',
        { key, start: token.start === '' ? undefined : token.start },
        all(token.items),
      );
    case 'link':
    case 'image':
      return /^https?:\/\//i.test(token.href) ? (
        <a key={key} href={token.href} target="_blank" rel="noreferrer">
          {all(token.tokens)}
        </a>
      ) : (
        token.text
      );
    case 'table':
      return (
        <table key={key}>
          <tbody>
            {[token.header, ...token.rows].map((row, at) => (
              <tr key={at}>
                {row.map(({ tokens }, column) =>
                  createElement(at ? 'td' : 'th', { key: column }, all(tokens)),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      );
    default: {
      const inside = 'tokens' in token && token.tokens ? all(token.tokens) : token.text;
      return createElement(TAGS[token.type] ?? 'span', { key }, inside);
    }
  }
}

export function Notes({ markdown }: { markdown: string }): ReactNode {
  return <div className="notes">{useMemo(() => all(Lexer.lex(markdown)), [markdown])}</div>;
}

/** One line of Markdown, such as a title. */
export function Phrase({ markdown }: { markdown: string }): ReactNode {
  return useMemo(() => all(Lexer.lexInline(markdown)), [markdown]);
}
