/** A game's id as people write it: `Siegecraft`, `Beleaguered Castle`, `streets_&_alleys`. */

import { GAME_IDS, type GameId } from '../engine/games';

function formOf(id: GameId): RegExp {
  const words = id.replace('freecell', 'free-cell').replace('-and-', '-(?:and|&|n)-');
  return new RegExp(`^${words.replaceAll('-', '[\\s_-]{0,3}')}$`, 'iu');
}

/** The id of the game that is so named. Any other text comes back as it is. */
export function mendGameId(text: string): string {
  return GAME_IDS.find((id) => formOf(id).test(text.trim())) ?? text;
}
