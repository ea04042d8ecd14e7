import type { Variant } from '$lib/engine/games';
import { clamp, type Rect, type Size } from '../geometry';
import { columns, flankedColumns, wings } from './arrangements';
import { LONGEST_PILE, type BoardLayout, type Preferences } from './types';

interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface Screen extends Size {
  readonly safe: Insets;
  /** The browser's text size, from 1 for the usual to 2. */
  readonly textScale: number;
}

export interface ScreenLayout {
  /** Whether the toolbar stands at the side. */
  readonly landscape: boolean;
  /** A crammed header runs on into the messages' place. */
  readonly header: Rect & { readonly isCrammed: boolean };
  /** The messages' own place: under the board, over it, or on a low screen within the header. */
  readonly messages: Rect;
  readonly board: Rect;
  /** For a review or a tool: under the board, or `aside` it where there is room to spare. */
  readonly dock: Rect & { readonly aside: boolean };
  readonly toolbar: Rect;
  readonly table: BoardLayout;
}

/** The layout with two wings is preferred even if its cards are smaller by this factor. */
const WINGS_PREFERENCE = 1.04;
/** The player's chosen spread is used unless its cards are smaller than this share of the best. */
const LEAST_CHOSEN_SHARE = 0.62;
/** The narrowest strip of a card, in card widths, that shows its index at a good size. */
const READABLE_STRIP = 0.2;
/** The least width that the board keeps beside a dock. */
const BOARD_BESIDE_DOCK = 760;
/** The least width at which a review's slider and buttons lie side by side. */
const REVIEW_IN_ONE_ROW = 604;
/** The least width at which a low screen's title and score stay in sight beside a message. */
const TITLE_BESIDE_MESSAGES = 720;
/** A dock that needs more of the height than this scrolls. */
const MOST_FOR_DOCK = 0.45;

/** The width of a layout's cards, reduced if its longest pile would be too tight to read. */
function readableWidth({ card, places }: BoardLayout): number {
  const room = Math.max(...places.map((place) => place.room));
  return Math.min(card.width, room / (LONGEST_PILE - 1) / READABLE_STRIP);
}

type Rules = Pick<Variant, 'cells' | 'spread'>;

/** The arrangement with the largest readable cards, unless the player's own choice fits. */
function arrange(board: Size, { cells, spread }: Rules, preferences: Preferences): BoardLayout {
  const [plain, flanked, castle] = [columns, flankedColumns, wings].map((lay) =>
    lay(board, cells, preferences),
  );
  const upright =
    readableWidth(flanked) * (preferences.foundationsBelow ? 0.85 : 1) > readableWidth(plain)
      ? flanked
      : plain;
  const share = readableWidth(castle) / readableWidth(upright);
  const wanted = {
    auto: spread === 'wings' && share * WINGS_PREFERENCE >= 1,
    wings: share >= LEAST_CHOSEN_SHARE,
    columns: share * LEAST_CHOSEN_SHARE > 1,
  };
  return wanted[preferences.spread] ? castle : upright;
}

/**
 * The room that an open dock needs under the board, and null if there is none. A review's and a
 * puzzle's are fixed, so that the board never moves as their controls load or change.
 */
export type DockHeight = number | 'review' | 'puzzle' | null;

export function layOutScreen(
  { width: fullWidth, height: fullHeight, safe, textScale }: Screen,
  rules: Rules,
  preferences: Preferences,
  dockHeight: DockHeight = null,
): ScreenLayout {
  const width = fullWidth - safe.left - safe.right;
  const height = fullHeight - safe.top - safe.bottom;
  // Half of a phone's screen is nearly square, and has no height to give to a bar.
  const landscape = width > height * (height < 420 ? 0.95 : 1.15);
  const roomy = Math.min(width, height) >= 600;
  const grown = (usual: number, doubled: number): number =>
    Math.round(usual + (doubled - usual) * (textScale - 1));

  const barWidth = landscape ? grown(roomy ? 84 : width < 500 ? 56 : 64, roomy ? 150 : 88) : 0;
  const barHeight = landscape ? 0 : grown(roomy ? 72 : height < 660 ? 50 : 56, roomy ? 100 : 64);
  const column = {
    x: safe.left + (preferences.leftHanded ? barWidth : 0),
    width: width - barWidth,
  };

  const isLow = landscape && !roomy;
  const titleHeight = grown(42, 80) + (roomy ? 10 : 0);
  const isCrammed = !isLow && width < 310 * textScale;
  // A review or a puzzle always has something to say, and often more than a game.
  const isTalkative = dockHeight === 'review' || dockHeight === 'puzzle';
  const usualStrip = clamp((height - 330) * 0.21, 54, 92);
  const strip = Math.round(
    Math.max(isLow ? 52 : usualStrip, isTalkative && !isLow ? 72 : 0) * grown(10, 16) * 0.1,
  );
  const header = {
    ...column,
    y: safe.top,
    height: isLow ? Math.max(strip, titleHeight) : titleHeight,
    isCrammed,
  };
  // Messages lie above the board where the table below the piles is never free, and where large
  // text needs their place for the title.
  const stripAbove = isCrammed || (!isLow && preferences.foundationsBelow) ? strip : 0;
  const stripBelow = isLow ? 0 : strip - stripAbove;
  const top = header.y + header.height + stripAbove;
  const room = { ...column, y: top, height: safe.top + height - barHeight - top };
  const toolbar = landscape
    ? {
        x: safe.left + (preferences.leftHanded ? 0 : column.width),
        y: safe.top,
        width: barWidth,
        height,
      }
    : { ...column, y: room.y + room.height, height: barHeight };

  const dockWidth = Math.round(clamp(width * 0.22, 260, 360) * grown(10, 14) * 0.1);
  const aside =
    dockHeight !== null && landscape && roomy && room.width - dockWidth >= BOARD_BESIDE_DOCK;
  const reviewHeight = room.width < REVIEW_IN_ONE_ROW * textScale ? grown(112, 172) : grown(62, 84);
  const needed =
    dockHeight === 'review' ? reviewHeight : dockHeight === 'puzzle' ? grown(52, 84) : dockHeight;
  const dockBelow = aside ? 0 : Math.min(needed ?? 0, Math.round(room.height * MOST_FOR_DOCK));
  const board = {
    ...room,
    width: room.width - (aside ? dockWidth : 0),
    height: room.height - dockBelow - stripBelow,
  };
  const dock = aside
    ? { ...room, x: room.x + board.width, width: dockWidth, aside }
    : { ...room, y: room.y + room.height - dockBelow, height: dockBelow, aside };

  const [titleWidth, scoreWidth] =
    column.width < TITLE_BESIDE_MESSAGES * textScale ? [0, 0] : [170 * textScale, 96 * textScale];
  const messages = isLow
    ? { ...header, x: header.x + titleWidth, width: header.width - titleWidth - scoreWidth }
    : { ...board, y: stripAbove ? top - strip : board.y + board.height, height: strip };
  return {
    landscape,
    header,
    messages,
    board,
    dock,
    toolbar,
    table: arrange(board, rules, preferences),
  };
}
