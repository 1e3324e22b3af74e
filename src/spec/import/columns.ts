export type Role =
  | 'action'
  | 'input'
  | 'output'
  | 'title'
  | 'id'
  | 'purpose'
  | 'requirements'
  | 'procedure'
  | 'number';

/** The headers in use, TestRail's and Zephyr's among them, in lower case and without punctuation. */
const HEADERS: readonly (readonly [Role, RegExp])[] = [
  ['number', /^(|no|nr|s no|(step|test step) (no|nr|number|id|#)|#|row)$/],
  [
    'action',
    /^((test |user )?actions?|steps step|test script step by step step|test steps?|step (description|action|details)|steps to (execute|reproduce))$/,
  ],
  [
    'input',
    /^(inputs?( data| values?)?|(test )?data|test script step by step test data|steps additional info)$/,
  ],
  [
    'output',
    /^((steps |test script step by step )?expected( (outputs?|results?|outcomes?|behaviou?r))?)$/,
  ],
  ['title', /^(title|name|summary|test case( name| title)?|test name|scenario)$/],
  ['id', /^(id|key|test (case )?(id|no|#)|tc id|case id)$/],
  ['purpose', /^(purpose|objective|description|goal)$/],
  [
    'requirements',
    /^(requirements?( id| ids| traceability)?|req|references|refs|coverage( issues)?)$/,
  ],
  ['procedure', /^(pre ?conditions?|prerequisites?|procedure|set ?up)$/],
];

const plain = (header: string): string =>
  header
    .toLowerCase()
    .replace(/\(s\)/g, 's')
    .replace(/[^\p{L}#]+/gu, ' ')
    .trim();

export function roleOf(header: string): Role | undefined {
  const name = plain(header);
  return /^steps?$/.test(name) ? 'action' : HEADERS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** The role of each column, if this row is the header of a test table. */
export function rolesOf(headers: readonly string[]): (Role | undefined)[] | undefined {
  const roles = headers.map(roleOf);
  // Beside "Action", a column called "Step" only counts the rows.
  if (roles.filter((role) => role === 'action').length > 1) {
    headers.forEach((header, index) => /^steps?$/.test(plain(header)) && (roles[index] = 'number'));
  }
  // TestRail writes "Expected Result" empty beside "Steps (Expected Result)", so a role may repeat.
  return roles.includes('action') && roles.includes('output') ? roles : undefined;
}
