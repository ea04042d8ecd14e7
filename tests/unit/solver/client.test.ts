import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dealPosition } from '$lib/engine/deals';
import { variantOf } from '$lib/engine/games';
import { SolverClient } from '$lib/solver/client';
import { createService } from '$lib/solver/service';

const freecell = variantOf('freecell');
const easy = dealPosition(freecell, 7);
const hard = dealPosition(freecell, 11982);
const ASK = { timeMs: Infinity };

/** The real service, behind messages that move only when the test says. */
class FakeWorker {
  slices = [];
  replies = [];
  terminate = vi.fn();
  serve = createService(
    (reply) => this.replies.push(structuredClone(reply)),
    (slice) => this.slices.push(slice),
  );

  postMessage(request) {
    this.serve(structuredClone(request));
  }

  work(most = Infinity) {
    for (let count = 0; count < most && this.slices.length > 0; count++) this.slices.shift()();
  }

  deliver() {
    for (const data of this.replies.splice(0)) this.onmessage({ data });
  }

  finish() {
    this.work();
    this.deliver();
  }
}

let workers;
let client;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Each look at the clock takes 5 ms, so a slice is as long on every machine.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
  workers = [];
  client = new SolverClient(() => workers[workers.push(new FakeWorker()) - 1]);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('starts one worker, with the first question', async () => {
  expect(workers).toHaveLength(0);
  const solution = client.solve(freecell, new Proxy(easy, {}), ASK);
  workers[0].finish();
  expect((await solution).verdict).toBe('winnable');

  const liveness = client.checkDead(freecell, easy, ASK);
  workers[0].finish();
  expect(await liveness).toBe('alive');
  expect(workers).toHaveLength(1);
});

test('a newer question ends the older search at its next slice', async () => {
  const older = client.solve(freecell, hard, ASK);
  workers[0].work(2);
  const newer = client.solve(freecell, easy, ASK);
  workers[0].work(1);
  expect(workers[0].slices).toHaveLength(1);
  workers[0].finish();
  expect(await older).toBeNull();
  expect((await newer).verdict).toBe('winnable');
});

test('an answer that was already on its way is not given to a newer question', async () => {
  const older = client.solve(freecell, easy, ASK);
  workers[0].work();
  const newer = client.solve(freecell, hard, { timeMs: 1 });
  workers[0].finish();
  expect(await older).toBeNull();
  expect((await newer).verdict).toBe('unknown');
});

test('a long search reports progress until it is cancelled', async () => {
  const onProgress = vi.fn();
  const answer = client.solve(freecell, hard, { ...ASK, onProgress });
  workers[0].work(12);
  workers[0].deliver();
  expect(onProgress.mock.lastCall[0]).toBeGreaterThan(0);
  client.cancel();
  workers[0].work(1);
  expect(workers[0].slices).toEqual([]);
  expect(await answer).toBeNull();
});

test.each([
  ['fails', (worker) => worker.onerror()],
  ['falls silent', () => vi.runAllTimers()],
])('a worker that %s gives unknown, and is replaced', async (_, kill) => {
  const lost = client.solve(freecell, hard, ASK);
  kill(workers[0]);
  expect((await lost).verdict).toBe('unknown');
  expect(workers[0].terminate).toHaveBeenCalled();

  const next = client.solve(freecell, easy, ASK);
  workers[0].onerror();
  workers[1].finish();
  expect((await next).verdict).toBe('winnable');
});

test('a worker that cannot start gives unknown', async () => {
  const broken = new SolverClient(() => {
    throw new Error('No workers here');
  });
  expect(await broken.checkDead(freecell, easy, ASK)).toBe('unknown');
});
