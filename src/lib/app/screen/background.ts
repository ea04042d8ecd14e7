/** The work that goes on behind the game screen. */

import { prepareSounds } from '$lib/art/sounds';
import { positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import { analyseEndedGames } from '$lib/features/records/ended-games';
import { isSafariTab } from '$lib/pwa/platform';
import { WakeLock } from '$lib/pwa/wake-lock';
import { stopAll } from '$lib/signal';
import { keepFocus } from '$lib/ui/focus';
import { guardTaps } from '$lib/ui/tap-guard';
import { formatMonth } from '$lib/words/dates';
import { formatCount, formatList } from '$lib/words/format';
import type { App } from '../app';
import { tellChanges } from './feedback';
import type { ScreenState } from './screen.svelte';

/** By then the start is over, and no player has found the Hint button yet. */
const SETTLED_MS = 300;
/** Counting the games, to offer a backup, can wait a little longer. */
const COUNT_AFTER_MS = 1000;
/** Par takes a search of some seconds, which a deal that is soon left does not earn. */
const PAR_AFTER_STEPS = 20;

/** The first use of each part of `Intl` is slow. Each gets a frame of its own, so that no tap waits. */
const FORMATS = [() => formatCount(0), () => formatList([]), () => formatMonth(new Date(0))];

/** Does in quiet moments what the player would otherwise wait for later. */
function workAhead({ table, coach, par, clock }: App): () => void {
  const warmFormat = (index: number): void => {
    FORMATS[index]();
    if (index + 1 < FORMATS.length) clock.afterPaint(() => warmFormat(index + 1));
  };
  return stopAll(
    clock.after(SETTLED_MS, () => {
      coach.warmUp();
      warmFormat(0);
    }),
    table.changed.listen((change) => {
      const { mode } = table;
      if (change !== 'played' || mode?.kind !== 'play') return;
      const { game } = mode;
      if (game.cursor >= PAR_AFTER_STEPS) clock.afterPaint(() => par.find(game));
    }),
  );
}

/** Keeps the screen lit while there is a move to think about. */
function keepAwake({ table, clock }: App): () => void {
  const lock = new WakeLock();
  function update(): void {
    const { mode, view } = table;
    if (view === 'hidden' || !mode || isWon(positionOf(mode.game))) lock.letSleep();
    else lock.keepAwake();
  }
  update();
  return stopAll(
    table.viewChanged.listen(update),
    table.changed.listen(() => clock.afterPaint(update)),
    () => lock.letSleep(),
  );
}

/** Returns the function that stops it all. */
export function startBackgroundWork(app: App, screen: ScreenState): () => void {
  const { settings, clock } = app;
  return stopAll(
    guardTaps(),
    prepareSounds(() => settings.current.sounds),
    keepFocus(clock.afterPaint),
    tellChanges(app, screen),
    keepAwake(app),
    workAhead(app),
    analyseEndedGames(app),
    clock.after(COUNT_AFTER_MS, async () => (await app.backupOffer()).check(isSafariTab())),
  );
}
