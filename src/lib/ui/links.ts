import { base } from '$app/paths';
import { formatBoard, parseBoard } from '$lib/engine/board-text';
import { parseDeal } from '$lib/engine/deals';
import { parseVariant, type Variant } from '$lib/engine/games';
import type { Position } from '$lib/engine/position';
import { fail, ok, type Result } from '$lib/engine/result';

/** What an address asks for, besides its game. */
export interface Link {
  readonly variant: Variant;
  /** False if the address leaves the number of cells to the player's setting. */
  readonly fixesCells: boolean;
  readonly deal?: number;
  readonly board?: Position;
}

export function parseLink(game: string, query: URLSearchParams): Result<Link> {
  const [cells, deal, board] = ['cells', 'deal', 'board'].map((name) => query.get(name));
  const read = parseVariant(game, cells);
  if (!read.ok) return read;
  const link = {
    variant: read.value,
    fixesCells: cells !== null || deal !== null || board !== null,
  };

  if (deal !== null && board !== null)
    return fail('link', 'A link names a deal or a board, not both.');
  if (deal !== null) {
    const number = parseDeal(deal);
    return number.ok ? ok({ ...link, deal: number.value }) : number;
  }
  if (board !== null) {
    const position = parseBoard(link.variant, board);
    return position.ok ? ok({ ...link, board: position.value }) : position;
  }
  return ok(link);
}

/** The path and query that `parseLink` reads. */
export function formatLink({ variant, fixesCells, deal, board }: Link): string {
  const query: string[] = [];
  const impliesCells =
    !fixesCells || (!variant.isSetting && (deal !== undefined || board !== undefined));
  if (!impliesCells) query.push(`cells=${variant.cells}`);
  if (deal !== undefined) query.push(`deal=${deal}`);
  if (board !== undefined) query.push(`board=${encodeURIComponent(formatBoard(board))}`);
  return `${base}/play/${variant.id}/${query.length > 0 ? '?' : ''}${query.join('&')}`;
}
