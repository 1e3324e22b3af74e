/** A title as the stem of a file's name. */
export function stemOf(title: string): string {
  const stem = title.replace(/(\.run)?\.\w{1,7}$/, '').replace(/[^\p{L}\p{N}]+/gu, '-');
  return Array.from(stem).slice(0, 60).join('').replace(/^-|-$/g, '').toLowerCase() || 'run';
}

/** Makes stems for the files of one folder, numbering any that would collide. */
export function uniqueStems(): (title: string) => string {
  const taken = new Set<string>();
  return (title) => {
    let stem = stemOf(title);
    for (let number = 2; taken.has(stem); number += 1) stem = `${stemOf(title)}-${number}`;
    taken.add(stem);
    return stem;
  };
}
