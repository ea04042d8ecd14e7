/** Finds the game and the deal that a message names, in any of the app's languages. */

import type { Deal } from '../engine/deals';
import { GAME_IDS, parseVariant, type Variant } from '../engine/games';
import { isMove } from '../engine/places';
import { fail, ok, type Result } from '../engine/result';
import { parseDeal } from './deal-number';
import type { InputFault } from './faults';
import { mendGameId } from './game-names';
import { MOVES_LABEL, isMoveLine } from './notation';

/** A deal's number is looked for this far into the text. */
const LONGEST_HEADING = 300;

// A player's device has only one language's messages. A test holds these two lists against all twelve.
const DEAL_WORDS = 'deal|game|spiel|reparto|donne|mano|spel|rozdanie|mão|расклад|el';
const CELLS = /\b(\d)[ -]?(?:c[eé]l|zell|komór|яче|hücre)\p{L}*|(\d)个空当|セル(\d)個/iu;

const GAME = GAME_IDS.join('|')
  .replaceAll('-', '[ _-]')
  .replace('and', '(?:and|&)')
  .replace('freecell', 'free ?cell');
const NUMBER = "((?:ms)?\\p{Dash}?\\d+(?:([,.'’_ ])\\d{3}\\b(?:\\2\\d{3}\\b)*)?[\\da-z]*)";
const GAP = '[^\\p{L}\\d\\n]*?';

/** The surest first: after a word for a deal, after a game's name, and at the start of a line. */
const PLACES = [
  `(?:(?:^|\\P{L})(?:${DEAL_WORDS})-?(?:${GAP}(?:no|nr|number))?|配札|牌局|#|\\b(?=ms))`,
  `(?:${GAME})-?`,
  '^',
].map((before) => new RegExp(before + GAP + NUMBER, 'imu'));

/** The game that the text names, or else the one that the player has chosen. */
export function variantIn(text: string, chosen: Variant): Result<Variant, InputFault> {
  const heading = text.slice(0, LONGEST_HEADING);
  const [name] = new RegExp(GAME, 'i').exec(heading) ?? [];
  const id = name ? mendGameId(name) : chosen.id;
  const cells = CELLS.exec(heading)?.slice(1).find(Boolean);
  return parseVariant(id, cells ?? (id === chosen.id ? String(chosen.cells) : null));
}

interface NamedDeal {
  readonly deal: Deal;
  /** The text on each side of the number. */
  readonly before: string;
  readonly after: string;
}

/** Null if the text names no deal. */
export function findDeal(text: string): Result<NamedDeal, InputFault> | null {
  const alone = parseDeal(text);
  if (alone.ok) return ok({ deal: alone.value, before: '', after: '' });
  if (alone.error.code !== 'deal') return alone;

  // Freecell Solver's "to freecell 2" is no deal, and nor is "2 cells".
  const [start] = text
    .slice(0, LONGEST_HEADING)
    .split(/\bMove \w+ card/)[0]
    .split(MOVES_LABEL);
  const heading = start.replace(CELLS, (cells) => ' '.repeat(cells.length));
  const matches = PLACES.map((place) => place.exec(heading));
  const found = matches.find(Boolean);
  if (!found) return null;
  const [whole, number] = found;
  const end = found.index + whole.length;
  const [before, after] = [text.slice(0, end - number.length), text.slice(end)];

  if (found === matches.at(-1)) {
    // In "12 83 53" nothing says whether 12 is the deal or its first move.
    const standsAlone = /^[^\S\r\n]*([:\r\n]|$)/.test(after) || MOVES_LABEL.test(text);
    if (/\d\p{L}/u.test(number) || (isMove(number) && !standsAlone))
      return isMoveLine(number) ? fail('no-start') : null;
  }
  // In "deal 617 100 times" the last digits may belong to the words.
  const [words = ''] = number.includes(' ') ? (/^ \p{L}{3,}/u.exec(after) ?? []) : [];
  const deal = parseDeal(number + words);
  return deal.ok ? ok({ deal: deal.value, before, after }) : deal;
}

/** The text with no game's name in it, nor its number of cells. */
export function withoutNames(text: string): string {
  return text.replace(new RegExp(GAME, 'gi'), '').replace(CELLS, '');
}
