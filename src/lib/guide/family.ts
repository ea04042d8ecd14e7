import { GAME_IDS, VARIANTS, variantOf, type Variant } from '../engine/games';

/** The five games, each with its usual cells. */
export const FAMILY: readonly Variant[] = GAME_IDS.map((id) => variantOf(id));

/** The other games and settings in which a deal number gives the same board. */
export function sharersOf(variant: Variant): Variant[] {
  return VARIANTS.filter((other) => other !== variant && other.acesHome === variant.acesHome);
}

/** What sets a game apart, in a few words each. */
export function traitsOf({ acesHome, cells, build, movesRuns }: Variant): string[] {
  return [
    acesHome ? 'Aces start home' : 'Aces in the deal',
    cells === 0 ? 'No cell' : cells === 1 ? '1 cell' : `${cells} cells`,
    build === 'any-suit' ? 'Any suit' : 'Alternating colours',
    movesRuns ? 'Runs move' : 'Single cards',
  ];
}
