import type { GameId } from '../../engine/games';
import type { Lesson } from '../lesson';
import { BELEAGUERED_CASTLE } from './lessons/beleaguered-castle';
import { FREECELL } from './lessons/freecell';
import { SIEGECRAFT } from './lessons/siegecraft';
import { STREETS_AND_ALLEYS } from './lessons/streets-and-alleys';
import { STRONGHOLD } from './lessons/stronghold';

export const LESSONS: Record<GameId, readonly Lesson[]> = {
  siegecraft: SIEGECRAFT,
  stronghold: STRONGHOLD,
  'beleaguered-castle': BELEAGUERED_CASTLE,
  'streets-and-alleys': STREETS_AND_ALLEYS,
  freecell: FREECELL,
};
