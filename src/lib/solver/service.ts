import { Budget, type Task } from './budget';
import type { Question, Reply, Request } from './protocol';
import { checkingDead, solving } from './solve';
import type { Liveness, Solution } from './types';

/** How long a search runs before the worker looks at its messages. */
const SLICE_MS = 10;
const PROGRESS_MS = 100;

function taskFor({ kind, variant, position }: Question, budget: Budget): Task<Solution | Liveness> {
  if (kind === 'dead') return checkingDead(variant, position, budget);
  return solving(variant, position, budget, kind === 'shorten');
}

/**
 * The worker's side of the protocol. It searches in slices, and `defer` must let any waiting
 * request in before the next one.
 */
export function createService(
  reply: (reply: Reply) => void,
  defer: (slice: () => void) => void,
): (request: Request) => void {
  let newest = 0;
  return ({ id, question }) => {
    newest = id;
    if (!question) return;
    const budget = new Budget({ timeMs: question.timeMs });
    const task = taskFor(question, budget);
    let reportedAt = performance.now();

    const slice = (): void => {
      if (id !== newest) return;
      const startedAt = performance.now();
      try {
        do {
          const next = task.next();
          if (next.done) return reply({ id, answer: next.value });
        } while (performance.now() - startedAt < SLICE_MS);
      } catch (error) {
        return reply({ id, fault: String(error) });
      }
      if (startedAt - reportedAt >= PROGRESS_MS) {
        reportedAt = startedAt;
        reply({ id, states: budget.states });
      }
      defer(slice);
    };
    defer(slice);
  };
}
