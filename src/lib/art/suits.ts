/** The names of the custom properties that colour the suits, in the engine's order. */
export const SUIT_COLOURS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

/** The font in suits.ttf draws these. */
export const SUIT_SIGNS = ['♣', '♦', '♥', '♠'] as const;
