import type { Handle } from '@sveltejs/kit';

/** Runs while prerendering. Fonts are preloaded too, so that text does not shift as they arrive. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { preload: ({ type }) => type === 'js' || type === 'css' || type === 'font' });
