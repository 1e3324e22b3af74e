type Quote = '' | '"' | "'";

/** How each shell reads a command, and how a path is written inside each kind of quote. */
const SHELLS = {
  posix: {
    signs: /\\["'\\$]|\$\(|["')]|\{\w+\}/g,
    write(path: string, quote: Quote): string {
      if (quote === '"') return path.replace(/["$`\\]/g, '\\$&');
      const inside = path.replaceAll("'", String.raw`'\''`);
      return quote ? inside : `'${inside}'`;
    },
  },
  // cmd.exe knows only double quotes, and no path there can hold one.
  windows: {
    signs: /"|\{\w+\}/g,
    write: (path: string, quote: Quote): string => (quote ? path : `"${path}"`),
  },
};

/** Puts a path in place of each `{name}`, so that the shell reads it as text, whatever quotes stand around it. */
export function fillIn(
  template: string,
  paths: ReadonlyMap<string, string>,
  shell: keyof typeof SHELLS = process.platform === 'win32' ? 'windows' : 'posix',
): string {
  let quote: Quote = '';
  // Quoting begins anew inside $( ), so this holds the quote that is open around each.
  const outer: Quote[] = [];
  return template.replace(SHELLS[shell].signs, (sign) => {
    const path = paths.get(sign);
    if (path !== undefined) return SHELLS[shell].write(path, quote);
    if (quote === "'") {
      if (sign.endsWith("'")) quote = '';
    } else if (sign === '$(') {
      outer.push(quote);
      quote = '';
    } else if (sign === quote) quote = '';
    else if (quote === '' && (sign === '"' || sign === "'")) quote = sign;
    else if (quote === '' && sign === ')') quote = outer.pop() ?? '';
    return sign;
  });
}
