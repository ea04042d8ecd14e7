/** Opens any address but the plainest, which address.svelte.ts reads by itself. */

import * as t from '$catalogue';
import { parseVariant } from '$lib/engine/games';
import { openChallengeLink } from '$lib/features/play/challenge';
import { openToday, readDate } from '$lib/features/today/links';
import { parseLink, parseReviewLink, readAddress, type Address } from '$lib/formats/link';
import { describeFault } from '$lib/words/faults';
import { gameName } from '$lib/words/names';
import { quote } from '$lib/words/sentences';
import type { App } from '../app';

/** Opens a page's address, or else returns what is wrong with it. */
type Opener = (app: App, address: Address) => Promise<string | void>;

// These two open their sheet before the game, so that a reload finds its entry in the history in use.
const showToday: Opener = ({ games, ui }) => {
  ui.sheets.open('today');
  return games.openGame();
};

const showPaste: Opener = ({ games, ui }, { query }) => {
  const shared = query.get('text') ?? '';
  ui.drafts.board = shared;
  ui.sheets.open('board', { shared });
  return games.openGame();
};

const openPlay: Opener = async (app, { game, query }) => {
  const { games, store, clock, ui } = app;
  const link = await parseLink(game, query);
  if (!link.ok) return describeFault(link.error);
  const { variant, fixesCells, deal, board } = link.value;
  const start = deal ?? board;
  const [lesson, beat, daily] = ['lesson', 'beat', 'daily'].map((name) => query.get(name));

  if (lesson !== null) {
    const number = /^[1-9]\d*$/.test(lesson) ? Number(lesson) : 0;
    if (await (await app.trainer()).openLesson(variant.id, number)) return;
    return t.notice.noLesson({ text: quote(lesson), game: gameName(variant) });
  }
  if (daily?.toLowerCase() === 'today' && beat === null && start === undefined) {
    // A link may be the first thing that this tab opens, so the settings are read first.
    await store.refresh();
    const chosen = fixesCells ? variant : games.preferredVariant(variant.id);
    return openToday(app, chosen);
  }
  if (beat !== null || daily !== null)
    return openChallengeLink({ games, clock }, ui.messages, { variant, start, beat, daily });
  if (deal !== undefined) return games.openDeal(variant, deal);
  if (board !== undefined) return games.openBoard(variant, board);
  return games.start(fixesCells ? variant : variant.id);
};

const openReview: Opener = async ({ table, reviews, ui }, { game, query }) => {
  const [read, loaded] = await Promise.all([parseReviewLink(game, query), reviews()]);
  if (!read.ok) return describeFault(read.error);
  await loaded.ofTranscript(read.value);
  const { mode } = table;
  if (mode?.kind === 'review' && mode.helpsUnasked) ui.messages.remark = t.story.helps();
};

const openTrain: Opener = async ({ games, trainer, clock }, { game, query }) => {
  const read = parseVariant(game, query.get('cells'));
  if (!read.ok) return describeFault(read.error);
  // A number or a date means the same puzzle to everyone, whatever their setting.
  const daily = query.get('daily');
  const fixesCells = query.has('cells') || query.has('puzzle') || (daily ?? 'today') !== 'today';
  const variant = fixesCells ? read.value : games.preferredVariant(read.value.id);
  if (daily !== null) {
    const { date, fault } = readDate(daily, clock);
    return date ? (await trainer()).openDaily(variant, date) : fault;
  }
  return (await trainer()).openLink(variant, query);
};

const openLearn: Opener = async ({ games, course, ui }, { query }) => {
  const loaded = await course();
  if (query.has('stage') || query.has('step')) return loaded.openLink(query);
  // The game waits behind the list, for the sheets that open over it.
  await Promise.all([loaded.refresh(), games.hasGame ? games.returnToGame() : games.start()]);
  ui.isOnPage = true;
};

const OPENERS: Partial<Record<string, Opener>> = {
  today: showToday,
  paste: showPaste,
  play: openPlay,
  review: openReview,
  train: openTrain,
  learn: openLearn,
};

/** `text` is an address of the game screen, without the site's base path. */
export async function openLink(app: App, text: string): Promise<void> {
  const { games, ui } = app;
  const address = readAddress(text);
  // A bad link changes nothing: the player's own game opens, with a word on what is wrong.
  async function refuse(fault: string): Promise<void> {
    await games.openGame();
    ui.messages.fault = fault;
  }

  if (address && !address.ok) return refuse(describeFault(address.error));
  const open = address && OPENERS[address.value.page];
  if (!open) return games.start();
  const fault = await open(app, address.value);
  if (fault) return refuse(fault);

  // Whichever page has opened a link's board, nothing is assumed about it in silence.
  const { game, query } = address.value;
  const link = query.has('board') ? await parseLink(game, query) : null;
  if (link?.ok && link.value.remark) ui.messages.fault ??= describeFault(link.value.remark);
}
