/** All of the game screen that the board does not need. It loads just after the board is drawn. */

export { default as ShapeLayer } from '$lib/board/ShapeLayer.svelte';
export { default as Level } from './Level.svelte';
export { default as Notices } from './Notices.svelte';
export { startBackgroundWork } from './background';
