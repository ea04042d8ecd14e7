import { DIFFICULTIES, type Difficulty } from '../../lib/book/grades';
import { PATIENCE, type Player, type Try } from './player';

const SEEDS = [0, 1, 2, 3];
const TOP_SCORE = 63;
/** The effort of a win that needs no thought, as a power of two. It scores 0. */
const EFFORTLESS = 6;
/** Giving up counts as at least twice the patience, and more the further off the win was. */
const GIVING_UP = { least: Math.log2(PATIENCE) + 1, byShortfall: 3 };

export function triesAt(player: Player, deal: number): Try[] {
  return SEEDS.map((seed) => player.play(deal, seed));
}

/** From 0 to 63: the mean logarithm of the effort, so that one unlucky try does not decide it. */
export function scoreOf(tries: readonly Try[]): number {
  const logs = tries.map(({ win, effort, shortfall }) =>
    win ? Math.log2(effort) : GIVING_UP.least + GIVING_UP.byShortfall * shortfall,
  );
  const mean = logs.reduce((sum, log) => sum + log) / logs.length;
  const span = GIVING_UP.least + GIVING_UP.byShortfall - EFFORTLESS;
  return Math.round(Math.max(0, (mean - EFFORTLESS) / span) * TOP_SCORE);
}

/** Splits scores into three parts, as nearly equal as they can be without parting equal scores. */
export function graderFor(scores: readonly number[]): (score: number) => Difficulty {
  const counts = Array<number>(TOP_SCORE + 1).fill(0);
  for (const score of scores) counts[score]++;
  let below = 0;
  const grades = counts.map((count) => {
    const middle = (below + count / 2) / scores.length;
    below += count;
    return DIFFICULTIES[Math.floor(middle * DIFFICULTIES.length)] ?? 'hard';
  });
  return (score) => grades[score];
}
