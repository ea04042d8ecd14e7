import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as drafts from '$lib/features/editor/draft';
import { formatCard, parseCard } from '$lib/engine/cards';
import { dealPosition } from '$lib/engine/deals';
import { positionOf } from '$lib/engine/game';
import { VARIANTS, variantOf } from '$lib/engine/games';
import { BoardEditor, readDraft, storedDraft } from '$lib/features/editor/editor.svelte';
import { playedGames } from '../../support/games';
import { Phone } from '../../support/phone';
import { unwrap } from '../../support/reference';
import { formatFixture } from '../../support/saves';

const { PLACES, add, emptyDraft, positionSoFar, shownAt } = drafts;
const FREECELL = variantOf('freecell');
const QUICK = { seed: 617, numRuns: 40 };

const tap = (draft, cards) => cards.reduce((each, card) => unwrap(add(each, card)), draft);
const at = (draft, place, text = '') =>
  tap({ ...draft, place }, text.split(' ').filter(Boolean).map(parseCard));
const shown = (draft, place) =>
  shownAt(draft, place)
    .map((card) => (card === null ? '-' : formatCard(card)))
    .join(' ');
const TWO_PILES = at(at(emptyDraft(FREECELL, 'free'), '1', 'JD KD 2S'), '2', '2D KS');

test.each(VARIANTS)('a deal of $key takes one tap a card, by piles or by rows', (variant) => {
  const start = dealPosition(variant, 617);
  const byRows = start.piles[0].flatMap((_, row) => start.piles.flatMap((pile) => pile[row] ?? []));
  expect(positionSoFar(tap(emptyDraft(variant, 'piles'), start.piles.flat()))).toEqual(start);
  expect(positionSoFar(tap(emptyDraft(variant, 'rows'), byRows))).toEqual(start);
});

test('any game under way can be entered, and the cards that are left sent home', () => {
  const holds = fc.property(playedGames, (game) => {
    const { piles, cells, foundations } = positionOf(game);
    const parked = cells.filter((card) => card !== null);
    const entered = [...piles, parked].reduce(
      (draft, cards, index) => tap({ ...draft, place: PLACES[index] }, cards),
      emptyDraft(game.variant, 'free'),
    );
    const whole = drafts.withRestHome(entered) ?? entered;
    expect(positionSoFar(whole)).toMatchObject({ piles, foundations });
    expect([drafts.cardsLeft(whole), drafts.findMisfit(whole)]).toEqual([[], undefined]);
  });
  fc.assert(holds, QUICK);
});

describe('a slip is mended', () => {
  test('by another card, which changes places with it if it is in use', () => {
    expect(shown(unwrap(drafts.replace(TWO_PILES, 0, parseCard('2H'))), '2')).toBe('2H KS');
    const swapped = unwrap(drafts.replace(TWO_PILES, 0, parseCard('2S')));
    expect([shown(swapped, '1'), shown(swapped, '2')]).toEqual(['JD KD 2D', '2S KS']);
  });

  test('by removing a card, or by adding one that was skipped', () => {
    expect(shown(drafts.remove(TWO_PILES, 0), '2')).toBe('KS');
    expect(shown(at(drafts.openGap(TWO_PILES, 1), '2', 'KC 5C'), '2')).toBe('2D KC KS 5C');
  });

  test('by moving a card that is in use, whose gap the right card then fills', () => {
    const card = parseCard('KD');
    expect(add(TWO_PILES, card).error).toEqual({ code: 'used', params: { card, place: '1' } });
    const moved = unwrap(drafts.moveHere(TWO_PILES, card));
    expect([shown(moved, '1'), shown(moved, '2')]).toEqual(['JD - 2S', '2D KS KD']);
    expect(shown(at(moved, '1', 'KH'), '1')).toBe('JD KH 2S');
  });
});

test('a foundation takes its top card, unless a lower one lies elsewhere', () => {
  expect(at(TWO_PILES, 'home', '5H 3H AS').foundations).toEqual([0, 0, 3, 1]);
  expect(add(at(TWO_PILES, 'home'), parseCard('3S')).error.code).toBe('buried');
  expect(drafts.withRestHome(TWO_PILES)).toBeNull();
});

test('names a card that no game could have left where it is', () => {
  const misfit = { place: '1', card: parseCard('9C'), host: parseCard('6S') };
  expect(drafts.findMisfit(at(TWO_PILES, '1', '4C 3S 6D 6S 9C'))).toEqual(misfit);
});

test('whatever is tapped, the draft stays sound and can be stored', () => {
  const index = (draft, n) => n % Math.max(1, shownAt(draft, draft.place).length);
  const edits = [
    (draft, n) => add(draft, n).value,
    (draft, n) => add(draft, n).value,
    (draft, n) => drafts.moveHere(draft, n).value,
    (draft, n) =>
      shownAt(draft, draft.place).length && drafts.replace(draft, index(draft, n), n).value,
    (draft, n) => drafts.remove(draft, index(draft, n)),
    (draft, n) => drafts.openGap(draft, index(draft, n)),
    (draft, n) => drafts.inVariant(draft, VARIANTS[n % VARIANTS.length]),
    (draft, n) =>
      drafts.roomAt(draft.variant, PLACES[n % 10]) && { ...draft, place: PLACES[n % 10] },
  ];
  const taps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(51)), { minLength: 80 });
  const holds = fc.property(taps, (list) => {
    let draft = emptyDraft(FREECELL);
    for (const [edit, n] of list) {
      draft = edit(draft, n) || draft;
      expect(readDraft(storedDraft(draft)).ok).toBe(true);
    }
  });
  fc.assert(holds, QUICK);
});

describe('the stored draft', () => {
  const KEY = 'open-castle:draft';
  const FIXTURE = formatFixture('draft-1');

  function openOn(phone) {
    const tab = phone.openTab();
    const editor = new BoardEditor(tab.app.store.device);
    editor.open(FREECELL);
    return { editor, events: tab.events };
  }

  test('opens in version 1', () => {
    const draft = unwrap(readDraft(JSON.parse(FIXTURE)));
    expect(draft).toMatchObject({ variant: variantOf('stronghold', 2), order: 'free', place: '2' });
    const places = ['1', '2', 'cells', 'home'].map((place) => shown(draft, place));
    expect(places).toEqual(['JD KD 2S', '2D - KS', '6C', 'AD 2H']);
  });

  test('outlasts a reload, and reaches a second tab', () => {
    const phone = new Phone();
    const [first, second] = [openOn(phone).editor, openOn(phone).editor];
    first.edit(TWO_PILES);
    first.edit(drafts.remove(TWO_PILES, 0));
    first.undo();
    second.refresh();
    expect([second.draft, openOn(phone).editor.draft]).toEqual([TWO_PILES, TWO_PILES]);
  });

  test.each([
    ['damaged', '{"version":1,"var'],
    ['damaged', FIXTURE.replace('20', '41')],
  ])('is moved aside if it is %s', (code, text) => {
    const phone = new Phone();
    phone.local.set(KEY, text);
    const { editor, events } = openOn(phone);
    expect([editor.draft, events]).toEqual([emptyDraft(FREECELL), [code]]);
    expect(phone.local.has('open-castle:unreadable:draft:0')).toBe(true);
  });

  test('of a newer version stays where it is, while another is entered beside it', () => {
    const phone = new Phone();
    phone.local.set(KEY, '{"version":2}');
    const { editor, events } = openOn(phone);
    editor.edit(TWO_PILES);
    expect([phone.local.get(KEY), events]).toEqual(['{"version":2}', ['newer']]);
    expect(openOn(phone).editor.draft).toEqual(TWO_PILES);
  });

  test('comes back if it was moved aside and can be read', () => {
    const phone = new Phone();
    openOn(phone).editor.edit(TWO_PILES);
    phone.local = new Map([['open-castle:unreadable:draft:0', phone.local.get(KEY)]]);
    expect(openOn(phone).editor.draft).toEqual(TWO_PILES);
  });

  test('stays in hand, and says so, where nothing can be stored', () => {
    const phone = new Phone();
    const { editor } = openOn(phone);
    phone.broken = 'local';
    editor.edit(TWO_PILES);
    editor.open(FREECELL);
    expect([editor.draft, editor.isStored]).toEqual([TWO_PILES, false]);
  });
});
