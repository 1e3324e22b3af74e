import fc from 'fast-check';

const PRELUDE = `import bisect, heapq
from collections import Counter, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
@dataclass(eq=False)
class Cell:
    key: int
    rest: list = field(default_factory=list)
class Pair:
    __slots__ = ("left", "right")
def count(n):
    yield from range(n % 3)
def fail(n, seen=[]):
    seen.append(n)
    if n % 2: raise ValueError(n)
items, ring, members, groups, table = [3, 1], deque([1], 3), set(), defaultdict(list), Counter()
cell, pair, grid, later = Cell(0), Pair(), [[0] * 2] * 2, []
def main(a, b):
    global cell`;
const END = `main(1, 2)
print(items, ring, sorted(members), dict(groups), table, cell.key, grid, [f() for f in later])`;

/** `N` stands for a number. */
const SIMPLE =
  `a = N|a += N|a, b = b, N|(b := N)|cell.key += N|cell = Cell(N, [cell])|pair.left = items
items.append(N)|items.insert(N % 3 - 1, N)|items.sort(key=lambda n: -n)|items.reverse()|items[-1] = N
items[1:2] = [N, N]|items.extend(count(N))|items[0], items[-1] = items[-1], items[0]|items[:-1] = []
heapq.heappush(items, N)|heapq.heappushpop(items, N)|bisect.insort(items, N)|cell.rest += [N]
ring.append(N)|ring.appendleft(N)|ring.rotate(N)|members.add(N % 4)|members.discard(N % 4)
members.symmetric_difference_update({N % 4})|groups[N % 3].append(N)|groups[N % 5]|groups.pop(N % 3, 0)
table[N % 3] += 1|table.update([N % 3])|del table[N % 3]|grid[N % 2][0] = N|grid[1] = grid[0][:]
later.append(lambda: a)|[items.append(n) for n in count(N)]|setattr(pair, "right", Cell(N))
vars(cell).update(key=N)|list(map(items.append, count(N)))|print(N, len(items))`.split(/[|\n]/);
/** `B` stands for a block. */
const COMPOUND = [
  'if N % 2:\nB\nelse:\nB',
  'for n in count(N):\nB\n  if N % 2: continue\nelse:\nB',
  'try:\n  fail(N)\nB\nexcept ValueError as error:\nB\nfinally:\nB',
  'with suppress(ValueError):\nB\n  fail(N)',
  'def inner(b):\n  nonlocal a\n  global cell\nB\ninner(N)',
  'match [N % 2, items]:\n  case [0, [first, *rest]]:\n    b = first\n  case other:\n    pass',
];
const NUMBERS = ['1', '2', '7', 'a', 'b', '(a + 1)', 'items[0]', 'len(ring)', 'cell.key', '-3'];

/** Programs that change every kind of collection in every way, inside each kind of statement. */
export const generatedPython = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((numbers) => {
  const choose = (choices: string[]) => choices[numbers.next().value % choices.length];
  const statement = (depth: number): string =>
    (depth > 0 && choose(['', '', 'deeper']) ? choose(COMPOUND) : choose(SIMPLE))
      .replace(/\bN\b/g, () => choose(NUMBERS))
      .replace(/^B$/gm, () => block(depth - 1, 2, '  '));
  const block = (depth: number, length: number, indent: string): string =>
    Array.from({ length }, () => statement(depth).replace(/^/gm, indent)).join('\n');
  return `${PRELUDE}\n${block(2, 14, '    ')}\n${END}`;
});
