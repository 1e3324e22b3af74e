/**
 * The longest form of a name that fits. Its last word's initial is the last thing to go, since
 * that is what tells Goblin A from Goblin B, and the Orc from the Orc archer.
 */
export function shortName(name: string, fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const words = name.split(' ');
  const [initial = ''] = words.length > 1 ? (words.pop() ?? '') : '';
  const letters = Array.from(words.join(' '));
  for (let kept = letters.length; kept > 1; kept -= 1) {
    const start = letters.slice(0, kept).join('').trimEnd();
    const form = initial ? `${start} ${initial}` : `${start}.`;
    if (fits(form)) return form;
  }
  const least = `${letters[0] ?? ''}${initial || (letters[1] ?? '')}`;
  return fits(least) ? least : (letters[0] ?? '');
}
