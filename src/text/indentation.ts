export const TAB_STOP = 4;

/** A line with the tabs before its first sign written as spaces. */
export function spaceIndented(line: string): string {
  return line.replace(/^[ \t]+/, (margin) =>
    margin.replace(/ *\t| +/g, (part) =>
      part.endsWith('\t') ? ' '.repeat(Math.ceil(part.length / TAB_STOP) * TAB_STOP) : part,
    ),
  );
}
