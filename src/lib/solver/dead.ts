import { DECK } from '../engine/cards';
import type { Variant } from '../engine/games';
import { isNeeded, isWon, sourcesOf, topCard, type Position } from '../engine/position';
import { HOME, restart } from './packed-board';
import { Budget, Lease, finish, whileMemoryLasts, type Task } from './budget';
import { targetIn } from './compounds';
import { Explorer, LostClasses } from './explorer';
import { faceOf, setUp } from './layout';
import { Marks } from './marks';
import { run, type Ending } from './search';
import type { Limits, Liveness } from './types';
import { weightsOf } from './weights';

/**
 * Looks for any way to send a card home, from a position that shows none. Until one goes, suits
 * matter only in the cards that the foundations need, so with those marked it is exact.
 */
function* searching(variant: Variant, position: Position, budget: Budget): Task<Liveness> {
  setUp(variant, position);
  restart();
  const needed = DECK.filter((card) => isNeeded(position, card)).map(faceOf);
  const lease = new Lease(budget);

  const explorer = new Explorer(
    lease,
    weightsOf(variant),
    new Marks(needed),
    new LostClasses(lease),
  );
  const { frontier } = explorer;
  const advance = (): Ending | null => {
    if (!frontier.pop()) return 'exhausted';
    if (targetIn(frontier.move) === HOME) return frontier.node;
    if (explorer.playNext()) explorer.visit(frontier.node, frontier.move);
    return null;
  };
  const ending = yield* run({ advance }, budget);
  if (ending === 'unknown') return ending;
  return ending === 'exhausted' ? 'dead' : 'alive';
}

/** `checkDead`, as a task that can be paused or dropped. */
export function* checkingDead(
  variant: Variant,
  position: Position,
  budget: Budget,
): Task<Liveness> {
  const tops = sourcesOf(position).map((place) => topCard(position, place));
  if (isWon(position) || tops.some((card) => card !== null && isNeeded(position, card))) {
    return 'alive';
  }
  const liveness = yield* whileMemoryLasts(searching(variant, position, budget));
  return liveness === 'out-of-memory' ? 'unknown' : liveness;
}

/** Says whether any sequence of moves can still bring a card to a foundation. */
export function checkDead(variant: Variant, position: Position, limits: Limits = {}): Liveness {
  return finish(checkingDead(variant, position, new Budget(limits)));
}
