import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { gatherHistory, rehearse, restore } from '../../../src/lib/storage/backup/archive';
import { transact } from '../../../src/lib/storage/database';
import { addToLog, clearLog, entriesOf, entryOf } from '../../../src/lib/storage/log';
import { SEEDED } from '../../support/games';
import { NOON, backupOf, savedGame } from '../../support/saves';

const data = vi.hoisted(() => new Map());

vi.mock('../../../src/lib/storage/database', () => {
  const under = (prefix) => new Map([...data].filter(([key]) => key.startsWith(prefix)));
  const tx = {
    get: async (key) => data.get(key),
    getAll: async (prefix) => under(prefix),
    put: (key, value) => data.set(key, value),
    delete: (key) => data.delete(key),
    deleteAll: (prefix) => under(prefix).forEach((_, key) => data.delete(key)),
  };
  return { transact: (_, work) => work(tx) };
});

const ignore = () => {};
const later = { playedAt: NOON + 1e6 };
const onTable = () => data.get('game:siegecraft');
const log = async () =>
  (await transact('readwrite', (tx) => entriesOf(tx, 'siegecraft'))).sort((a, b) =>
    a.id.localeCompare(b.id),
  );

async function hold(games, history = []) {
  data.clear();
  for (const save of games) data.set(`game:${save.variant}`, save);
  for (const save of history) await transact('readwrite', (tx) => addToLog(tx, save));
}

/** `a3` is game a after three moves, and `a!` the same game won. */
function games(text: string) {
  return (text.match(/\S+/g) ?? []).map((word) =>
    savedGame(word[0], word[1] === '!' ? 'won' : Number(word.slice(1))),
  );
}

function nameOf({ id, won, moves }) {
  return id + (won ? '!' : moves);
}

beforeEach(() => data.clear());

it.each([
  // What happens, then "table | log" here, in the backup, and afterwards.
  ['fills an empty device', '|', 'a3 | b! c2', 'a3 | b! c2'],
  ['replaces an untouched deal', 'a0 |', 'b3 |', 'b3 |'],
  ['replaces a finished game', 'a! | a!', 'b3 |', 'b3 | a!'],
  ['sets our game aside for a later one', 'a2 |', 'b3 |', 'b3 | a2'],
  ['sets its game aside for a later one', 'a4 |', 'b3 |', 'a4 | b3'],
  ['does not put a finished game on the table', 'a0 |', 'b! | b!', 'a0 | b!'],
  ['takes a game further', 'a2 |', 'a5 |', 'a5 |'],
  ['never takes a game back', 'a5 |', 'a2 |', 'a5 |'],
  ['does not set aside what is in progress here', 'a5 |', 'b0 | a2', 'a5 |'],
  ['does not reopen what was won since', 'b0 | a!', 'a2 |', 'b0 | a!'],
  ['finishes what was won there', 'a2 | b2', 'c0 | a! b!', 'c0 | a! b!'],
  ['resumes what was set aside here', 'b0 | a2', 'a5 |', 'a5 |'],
  ['leaves aside what was played on here', 'b0 | a5', 'a2 |', 'b0 | a5'],
  ['counts a game that is listed twice once', 'a0 |', 'a0 | b2 b! b!', 'a0 | b!'],
])('%s', async (_, here, theirs, expected) => {
  await hold(...here.split('|').map(games));
  await restore(backupOf(...theirs.split('|').map(games)), [], ignore);
  const found = [nameOf(entryOf(onTable())), '|', ...(await log()).map(nameOf)];
  expect(found.join(' ')).toBe(expected);
});

it('keeps the first win of a game that was won on both sides', async () => {
  await hold([], [savedGame('a', 'won')]);
  await restore(backupOf([], [savedGame('a', 'won', { ...later, elapsedMs: 1 })]), [], ignore);
  expect(await log()).toEqual([entryOf(savedGame('a', 'won'))]);
});

it.each([
  ['in the log here', [], [savedGame('a', 2, { helped: true })], savedGame('a', 5)],
  ['on the table here', [savedGame('a', 2, { helped: true })], [], savedGame('a', 5)],
])('remembers help with an earlier state %s', async (_, table, history, theirs) => {
  await hold(table, history);
  await restore(backupOf([theirs]), [], ignore);
  expect(onTable()).toMatchObject({ cursor: 5, helped: true });
});

it('heeds a second copy that is ahead of the database, and outranks it', async () => {
  await hold([savedGame('a', 2, { revision: 3 })]);
  await restore(backupOf([savedGame('b', 1, later)]), [savedGame('a', 4, { revision: 5 })], ignore);
  expect(onTable()).toMatchObject({ id: 'b', revision: 6 });
  expect((await log()).map(nameOf)).toEqual(['a4']);
});

it('loses nothing, doubles nothing, and changes nothing the second time', async () => {
  const state = fc.constantFrom(0, 1, 2, 5, 'won');
  const side = fc
    .uniqueArray(fc.tuple(fc.constantFrom(...'abcd'), state), { selector: ([id]) => id })
    .map((pairs) => pairs.map(([id, moves]) => savedGame(id, moves)))
    .map((saves) => [
      saves.slice(0, 1),
      saves.filter((save, at) => save.win || (at && save.steps)),
    ]);

  const property = fc.asyncProperty(side, side, async (here, theirs) => {
    await hold(...here);
    const before = new Map(data);
    const planned = await rehearse(backupOf(...theirs), []);
    expect(data).toEqual(before);
    expect(await restore(backupOf(...theirs), [], ignore)).toEqual(planned);

    const entries = await log();
    const kept = [...entries, ...(onTable() && !onTable().win ? [entryOf(onTable())] : [])];
    expect(new Set(kept.map(({ id }) => id)).size).toBe(kept.length);
    for (const save of [...here, ...theirs].flat().filter(({ steps }) => steps)) {
      expect(kept.find(({ id }) => id === save.id).moves).toBeGreaterThanOrEqual(save.cursor);
    }
    for (const entry of entries) expect(entryOf(data.get(`past:${entry.id}`))).toEqual(entry);

    const after = new Map(data);
    await restore(backupOf(...theirs), [], ignore);
    expect(data).toEqual(after);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 400 });
});

it('gathers waiting games too, and leaves out one that would spoil the backup', async () => {
  await hold([], [savedGame('a', 2), savedGame('b', 2, { steps: '1a,2a' })]);
  expect(await gatherHistory(games('a! c1'), ignore)).toEqual({
    history: games('c1 a!'),
    unreadable: ['past:b'],
    whole: true,
  });
});

it('makes a damaged page again from its games, and keeps what it found', async () => {
  await hold([], games('a! q2'));
  data.set('log:siegecraft:1', 'rubbish');
  expect((await log()).map(nameOf)).toEqual(['a!', 'q2']);
  expect([...data.values()]).toContain('rubbish');
});

it('clears one variant’s log, and not its setting’s or its table', async () => {
  const [one, two] = ['stronghold', 'stronghold-2'].map((variant) =>
    savedGame(variant, 1, { variant }),
  );
  await hold([savedGame('a', 1, { variant: 'stronghold' })], [two]);
  const rest = new Map(data);
  await transact('readwrite', (tx) => addToLog(tx, one).then(() => clearLog(tx, 'stronghold')));
  expect(data).toEqual(rest);
});
