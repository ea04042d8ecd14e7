import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatBoard } from '$lib/formats/board-format';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { legalMoves, replay } from '$lib/engine/moves';
import { isWon } from '$lib/engine/position';
import { reference, unwrap } from '../../support/reference';

const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
const siegecraft = variantOf('siegecraft');
const boardOf = (deal) => formatBoard(dealPosition(siegecraft, deal));
const commandFor = (words) => [
  'dist/main.js',
  ...(words.startsWith('analy') ? [] : ['solve']),
  ...words.split(' '),
];

function run(words, input = '') {
  return spawnSync(process.execPath, commandFor(words), { cwd: folder, input, encoding: 'utf8' });
}

function rowsOf(words, input = '') {
  const { stdout, stderr, status } = run(`${words} --json`, input);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

beforeAll(async () => {
  const outDir = join(folder, 'dist');
  await build({ configFile: 'vite.cli.config.ts', build: { outDir, emptyOutDir: false } });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(join(folder, 'won.txt'), boardOf(1));
  writeFileSync(join(folder, 'lost.txt'), Buffer.from(`\uFEFF${boardOf(23)}`, 'utf16le'));
  writeFileSync(join(folder, 'unmarked.txt'), Buffer.from(boardOf(23), 'utf16le'));
  writeFileSync(join(folder, 'doubled.txt'), boardOf(1).replace('6C', 'KD'));
  writeFileSync(join(folder, 'parked.txt'), boardOf(1).replace(' 6C', '').replace(': -', ': 6C'));
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

test('prints a JSON line for each deal, with the whole win', () => {
  const [won, lost] = rowsOf('--game siegecraft --deals 22-23');
  expect(Object.keys(won)).toEqual(['game', 'deal', 'verdict', 'moves', 'states', 'ms']);
  expect(won).toMatchObject({ game: 'siegecraft', deal: 22, verdict: 'winnable' });
  expect(isWon(unwrap(replay(siegecraft, dealPosition(siegecraft, 22), won.moves)))).toBe(true);
  expect(lost).toMatchObject({ deal: 23, verdict: 'unwinnable', moves: [] });
});

test('a deal past 2,147,483,647 is a string, and a range may cross to it', () => {
  const dealsOf = (words) =>
    rowsOf(`--game Siegecraft --time-limit 1 ${words}`).map(({ deal }) => deal);
  expect(dealsOf('--deals 2147483647-2147483648')).toEqual([2147483647, '2147483648']);
  expect(dealsOf('--jobs 2 --deals 42996121944328664726-42996121944328664727')).toEqual([
    '42996121944328664726',
    '42996121944328664727',
  ]);
});

test('says on standard error what it has assumed about a board, and refuses one with two readings', () => {
  const assumed = run(
    '--game freecell --board - --json',
    'Foundations: KC KD QH TS\nKH\n\nKS QS JS',
  );
  expect([assumed.status, assumed.stderr]).toEqual([
    0,
    expect.stringContaining('which piles are empty'),
  ]);
  const unparted = run(
    '--game siegecraft --board -',
    boardOf(1).split('-\n')[1].replace(/[:\n]/g, ''),
  );
  expect([unparted.status, unparted.stderr]).toEqual([2, expect.stringContaining('two ways')]);
});

test('reads files, UTF-16 among them, and standard input, in the order given', () => {
  expect(rowsOf('--game siegecraft --board lost.txt - won.txt', boardOf(2))).toMatchObject([
    { file: 'lost.txt', verdict: 'unwinnable' },
    { file: '-', verdict: 'winnable' },
    { file: 'won.txt', verdict: 'winnable' },
  ]);
});

test('replay spells a solution out, and exits 0 whether it wins or not', () => {
  const replayed = (words, input) => {
    const command = ['dist/main.js', 'replay', ...words.split(' ')];
    const { stdout, stderr, status } = spawnSync(process.execPath, command, {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
    return [status, stdout + stderr];
  };
  expect(replayed('--game freecell --deal 617 --moves - --json', '83 53 6a')).toEqual([
    0,
    '{"game":"freecell","deal":617,"won":false,"moves":["83","53","6a"]}\n',
  ]);
  expect(replayed('--game siegecraft --board won.txt --moves -', '1a')).toEqual([
    0,
    'Siegecraft, won.txt: legal, but not won after 1 move\n  1a\n',
  ]);
  const printed = reference('solver-output').find(({ form }) => form.includes('-sam'));
  const [status, row] = replayed(`--game ${printed.game} --board - --moves - --json`, printed.text);
  expect([status, JSON.parse(row)]).toMatchObject([0, { file: '-', won: true }]);
  expect(replayed('--game freecell --deal 617 --moves -', '83 53 11')).toEqual([
    2,
    'open-castle: Move 3 (11) is not legal. The card is already there.\n',
  ]);
});

test('threads give the same answers in the same order', () => {
  const untimed = (words) => rowsOf(words).map((row) => ({ ...row, ms: 0 }));
  const words = '--game stronghold --cells 2 --deals 1-12';
  const alone = untimed(words);
  expect(alone[11]).toMatchObject({ cells: 2, deal: 12 });
  expect(untimed(`${words} --jobs 3`)).toEqual(alone);
});

test('without --json, prints sentences and a tally', () => {
  const { stdout } = run('--game siegecraft --deals 22-23');
  expect(stdout).toMatch(/^Siegecraft, deal 22: winnable in \d+ moves \(.*\)\n {2}\w\w \w\w /);
  expect(stdout).toMatch(/deal 23: unwinnable .*\n1 winnable, 1 unwinnable, 0 unknown\n$/);
});

test('a search that runs out of time is unknown, and no failure', () => {
  expect(rowsOf('--game freecell --deal 11982 --time-limit 1')).toMatchObject([
    { verdict: 'unknown', moves: [], limit: 'time' },
  ]);
});

test('a search that runs out of memory says so', () => {
  const words = '--game freecell --deal 11982 --memory-limit 1';
  expect(rowsOf(words)).toMatchObject([{ verdict: 'unknown', limit: 'memory' }]);
  expect(run(words).stdout).toContain('The memory ran out. A higher --memory-limit may decide it.');
});

test.each(['streets-and-alleys --deal 5210', 'beleaguered-castle --deal 26984'])(
  "%s, which takes many rounds, is won in the app's memory",
  (words) => {
    const rows = rowsOf(`--game ${words} --memory-limit 128 --time-limit 100000`);
    expect(rows).toMatchObject([{ verdict: 'winnable' }]);
  },
  100_000,
);

test('--shortest says of every row whether its win is proved the shortest', () => {
  expect(rowsOf('--game siegecraft --deal 40016 --shortest')).toMatchObject([
    { moves: { length: 72 }, optimal: true },
  ]);
  expect(rowsOf('--game siegecraft --deal 23 --shortest')).toMatchObject([
    { verdict: 'unwinnable', optimal: false },
  ]);
  const cutShort = run('--game stronghold --deal 40016 --shortest --memory-limit 1').stdout;
  expect(cutShort).toMatch(/winnable in \d+ moves, not proved the shortest/);
});

test('analyse gives the verdict after every legal move, by either spelling, on any thread', () => {
  const [won, lost] = rowsOf('analyse --game siegecraft --deals 22-23 --jobs 2');
  const moves = legalMoves(siegecraft, dealPosition(siegecraft, 22));
  expect(Object.keys(won)).toEqual(['game', 'deal', 'verdict', 'outlook', 'states', 'ms']);
  expect(Object.keys(won.outlook).sort()).toEqual(moves.sort());
  expect(new Set([lost.verdict, ...Object.values(lost.outlook)])).toEqual(new Set(['unwinnable']));
  expect(run('analyze --game stronghold --deal 617').stdout).toMatch(
    /^Stronghold, deal 617: winnable .*\n {2}winnable after: 18 .*\n {2}unwinnable after: 3a\n$/,
  );
});

test('--help lists the options', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--shorten') });
});

const GAMES =
  'The games are siegecraft, stronghold, beleaguered-castle, streets-and-alleys, freecell.';

// Scripts may match on these, so they are pinned in full.
// prettier-ignore
test.each([
  ['slove', 'Unknown command "slove". See open-castle --help.'],
  ['--prot 80', 'Unknown option "--prot". See open-castle --help.'],
  ['--port', '--port needs a value.'],
  ['--port 65536', '--port must be a number from 0 to 65535, not "65536".'],
  ['solve --deal 1', `--game is missing. ${GAMES}`],
  ['solve 7 --fast', 'Unexpected "7". See open-castle solve --help.'],
  ['solve --fast 7', 'Unknown option "--fast". See open-castle solve --help.'],
  ['solve --json= --game', '--json takes no value.'],
  ['solve --game klondike --deal 1', `Unknown game "klondike". ${GAMES}`],
  ['solve --game stronghold --cells 3 --deal 1', 'In Stronghold, cells must be 1 or 2, not "3".'],
  ['solve --game freecell --deal 0', 'There is no deal "0". A deal is a whole number from 1 up, with at most 20 digits.'],
  ['solve --game freecell --deals 9-1', 'The range 9-1 is reversed. Write the lower deal first.'],
  ['solve --game siegecraft --board won.txt gone.txt', 'gone.txt: There is no such file.'],
  ['solve --game siegecraft --board dist', 'dist: This is a folder, not a file.'],
  ['solve --game siegecraft --board doubled.txt', 'doubled.txt: Line 3: KD (King of diamonds) appears twice.'],
  ['solve --game beleaguered-castle --board parked.txt', 'parked.txt: Line 2: too many cells for 6C (6 of clubs). Beleaguered Castle has none here.'],
  ['solve --game siegecraft --board -', 'standard input: The text holds no board in a known form. Write one pile a line, such as ": JD KD 2S".'],
  ['solve --game siegecraft --board unmarked.txt', 'unmarked.txt: This is not plain text. Save it as UTF-8.'],
  ['replay --game freecell --deal 1', '--moves is missing. See open-castle replay --help.'],
  ['solve --game siegecraft --board - -', 'Standard input holds one board, so give - only once.'],
])('%s gets one line on standard error and status 2', (words, message) => {
  const command = ['dist/main.js', ...words.split(' ')];
  const result = spawnSync(process.execPath, command, { cwd: folder, input: '', encoding: 'utf8' });
  expect(result).toMatchObject({ stdout: '', stderr: `open-castle: ${message}\n`, status: 2 });
});

test('refuses input past 64 KB without waiting for its end', async () => {
  const child = spawn(process.execPath, commandFor('--game freecell --board -'), { cwd: folder });
  child.stdin.write(' '.repeat(64 * 1024 + 1));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: expect.stringContaining('64 KB'), status: 2 });
});

test.each([1, 2])(
  'on %i threads, answers do not wait for a slow board after them',
  async (jobs) => {
    const streets = variantOf('streets-and-alleys');
    const kings = [['KC'], ['KD'], ['KH'], ['KS'], [], [], [], []].map((pile) => `: ${pile}`);
    writeFileSync(join(folder, 'quick.txt'), ['Foundations: C-Q D-Q H-Q S-Q', ...kings].join('\n'));
    writeFileSync(join(folder, 'slow.txt'), formatBoard(dealPosition(streets, 5210)));
    const words = `--game ${streets.id} --json --jobs ${jobs} --board quick.txt quick.txt slow.txt`;
    const child = spawn(process.execPath, commandFor(words), { cwd: folder });
    let printed = '';
    for await (const chunk of child.stdout) {
      printed += chunk;
      if (printed.split('quick.txt').length > 2) break;
    }
    child.kill();
    expect(printed.match(/\w+\.txt/g)).toEqual(['quick.txt', 'quick.txt']);
  },
);

test.each([1, 2])('a closed pipe ends a run on %i threads quietly', async (jobs) => {
  const words = `--game siegecraft --deals 1-2147483647 --jobs ${jobs}`;
  const child = spawn(process.execPath, commandFor(words), { cwd: folder });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});
