import { GAME_IDS } from '$lib/engine/games';

/** Has a route prerendered once for each game. */
export const entries = (): { game: string }[] => GAME_IDS.map((game) => ({ game }));
