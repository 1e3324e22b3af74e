import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { folderWith } from '../support/command.ts';

/** CHALKSTEP_STUDENTS gives a smaller class, for a trial. */
const STUDENTS = Number(process.env.CHALKSTEP_STUDENTS ?? 200);
const SCENARIOS = 20;
/** One in so many keeps a bank whose withdrawals of 15 or more go wrong, and fails 6 scenarios. */
const FAULTY = 4;

const programOf = (student: number) => ({
  'Account.java': `public class Account {
  private int balance${student};
  void deposit(int amount) { balance${student} += amount; }
  void withdraw(int amount) {
    if (amount <= ${student % FAULTY === 0 ? 14 : `balance${student}`}) balance${student} -= amount;
  }
  int balance() { return balance${student}; }
}`,
  'Main.java': `import java.util.*;
public class Main {
  public static void main(String[] args) {
    Map<String, Account> accounts = new TreeMap<>();
    Scanner in = new Scanner(System.in);
    for (String line = in.nextLine(); !line.equals("quit"); line = in.nextLine()) {
      String[] words = line.split(" ");
      if (!accounts.containsKey(words[1])) accounts.put(words[1], new Account());
      Account account = accounts.get(words[1]);
      if (words[0].equals("pay")) account.deposit(Integer.parseInt(words[2]));
      else account.withdraw(Integer.parseInt(words[2]));
      System.out.println(words[1] + " has " + account.balance() + ".");
    }
  }
}`,
});

const AMOUNTS = Array.from({ length: SCENARIOS }, (_, index) => index + 1);
const scenarioOf = (amount: number) => `Scenario: Taking ${amount}
  When I start the program
  And I type "pay ann 100"
  Then the output contains "ann has 100."
  When I type "take ann ${amount}"
  Then the output contains "ann has ${100 - amount}."
  When I type "quit"
  Then the program exits with 0`;

const PLAIN = `cd "class/$1" && javac -d "../../out/$1" *.java
for amount in ${AMOUNTS.join(' ')}; do
  printf 'pay ann 100\\ntake ann %s\\nquit\\n' $amount | java -cp "../../out/$1" Main | grep -c "has $((100 - amount))\\."
done
true`;

function timed<Value>(work: () => Value): [Value, number] {
  const start = performance.now();
  return [work(), (performance.now() - start) / 1000];
}

export default async function* () {
  const files = Array.from({ length: STUDENTS }, (_, student) =>
    Object.entries(programOf(student)).map(([name, text]) => [`class/s${student}/${name}`, text]),
  );
  using folder = folderWith({
    ...Object.fromEntries(files.flat()),
    'bank.feature': ['Feature: Bank', ...AMOUNTS.map(scenarioOf)].join('\n'),
    'plain.sh': PLAIN,
  });
  // The recorder is compiled once for a machine, and not for a class.
  folder.chalkstep(['run', 'class/s1']);
  const xargs = `ls class | xargs -P ${availableParallelism()} -n 1 sh plain.sh`;
  const [counts, plain] = timed(() => execFileSync('sh', ['-c', xargs], { cwd: folder.path }));
  const words = ['mark', 'class', '--features', 'bank.feature', '-o', 'marks.json'];
  const [{ err }, ours] = timed(() => folder.chalkstep(words));
  const rows: { points: number }[] = JSON.parse(folder.read('marks.json'));
  const points = rows.reduce((sum, row) => sum + row.points, 0);
  if (points !== String(counts).match(/^1$/gm)?.length) throw new Error(`They disagree.\n${err}`);
  yield {
    what: `Marking ${STUDENTS} Java programs on ${SCENARIOS} console scenarios, isolated and with feedback, a quarter of them faulty, against \`javac\` and a plain \`java\` for each scenario under \`xargs -P\``,
    measured: `${(ours / plain).toFixed(2)} × (${ours.toFixed(0)} against ${plain.toFixed(0)} s)`,
    target: 'at most 1 ×',
    holds: ours <= plain,
  };
}
