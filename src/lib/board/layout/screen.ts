import type { Variant } from '$lib/engine/games';
import type { Rect, Size } from '../geometry';
import { columns, flankedColumns } from './columns';
import type { BoardLayout, Preferences } from './types';
import { wings } from './wings';

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface Screen extends Size {
  readonly safe: Insets;
}

export interface ScreenLayout {
  readonly landscape: boolean;
  /** The title and the notices. They have a place of their own, so they never cover a pile. */
  readonly header: Rect;
  readonly board: Rect;
  /** Under the board, for a tool that the player has opened. */
  readonly dock: Rect;
  readonly toolbar: Rect;
  readonly table: BoardLayout;
}

/** Below this height a row of foundations would leave the columns too short. */
const LOW_SCREEN = 560;

export function layOutScreen(
  { width: fullWidth, height: fullHeight, safe }: Screen,
  { cells, spread }: Pick<Variant, 'cells' | 'spread'>,
  preferences: Preferences,
  dockHeight: number = 0,
): ScreenLayout {
  const width = fullWidth - safe.left - safe.right;
  const height = fullHeight - safe.top - safe.bottom;
  const landscape = width > height * 1.15;
  const roomy = Math.min(width, height) >= 600;

  const barWidth = landscape ? (roomy ? 80 : 60) : 0;
  const barHeight = landscape ? 0 : roomy ? 72 : height < 660 ? 52 : 60;
  const headerHeight = (landscape ? 44 : 92) + (roomy ? 16 : 0);

  const column = {
    x: safe.left + (preferences.leftHanded ? barWidth : 0),
    width: width - barWidth,
  };
  const header = { ...column, y: safe.top, height: headerHeight };
  const board = {
    ...column,
    y: safe.top + headerHeight,
    height: height - headerHeight - barHeight - dockHeight,
  };
  const dock = { ...column, y: board.y + board.height, height: dockHeight };
  const toolbar = landscape
    ? {
        x: safe.left + (preferences.leftHanded ? 0 : column.width),
        y: safe.top,
        width: barWidth,
        height,
      }
    : { ...column, y: dock.y + dockHeight, height: barHeight };

  let arrange = columns;
  if (landscape && spread === 'wings') arrange = wings;
  else if (landscape && height < LOW_SCREEN) arrange = flankedColumns;
  return { landscape, header, board, dock, toolbar, table: arrange(board, cells, preferences) };
}
