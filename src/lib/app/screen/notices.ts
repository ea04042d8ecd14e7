/** There is room for one standing message. This chooses it. */

import * as t from '$catalogue';
import type { BackupOffer } from '$lib/features/backup/offer.svelte';
import { courseOffer, stageButtons } from '$lib/features/course/ways-in';
import { adviceNotice } from '$lib/features/hints/notice';
import type { Maintenance } from '$lib/features/install/maintenance.svelte';
import { playNotice, stuckNotice } from '$lib/features/play/notice';
import type { Play } from '$lib/features/play/play.svelte';
import { reviewNotice } from '$lib/features/review/notice';
import { puzzleNotice } from '$lib/features/training/notice';
import type { Save } from '$lib/storage/save';
import { isPassing, type Message, type Notice } from '$lib/ui/messages.svelte';
import type { App } from '../app';
import { reloadIfOnline } from '../failures';
import type { AnyMode } from '../modes';

/** The features that speak unasked. */
export interface Speakers {
  readonly maintenance: Maintenance;
  readonly backupOffer: BackupOffer;
}

function as(kind: Message['kind'], notice: Notice | null): Message | null {
  return notice && { ...notice, kind };
}

function thinkingNotice({ tasks, coach }: App): Notice | null {
  const count = tasks.progress;
  if (count === null) return null;
  const cancel = (): void => coach.dismiss();
  const detail = count > 0 ? t.notice.positions({ count }) : '';
  return { text: t.notice.thinking(), detail, buttons: [[t.notice.cancel(), cancel]] };
}

function lostDataNotice({ messages, sheets }: App): Notice | null {
  const lost = messages.lostData;
  if (!lost) return null;
  const dismiss = (): void => void (messages.lostData = null);
  const toBackup = (): void => {
    dismiss();
    sheets.open('backup');
  };
  const [text, label] =
    lost === 'erased'
      ? [t.notice.report.erased(), t.notice.backup()]
      : [
          t.notice.unreadable({ code: lost.code, what: String(lost.params.what) }),
          t.notice.export(),
        ];
  return { text, alert: true, buttons: [[label, toBackup]], dismiss };
}

function faultNotice({ messages, sheets, language }: App): Notice | null {
  const { fault, report } = messages;
  const dismiss = (): void => messages.clear();
  if (fault) return { text: fault, alert: true, dismiss };
  if (report && !isPassing(report)) {
    const retry = report === 'part-not-loaded' ? reloadIfOnline : undefined;
    const text = t.notice.report[report]();
    return { text, alert: true, buttons: [[t.upkeep.retry(), retry]], dismiss };
  }
  if (language.fault && !sheets.current)
    return { text: language.fault, alert: true, dismiss: () => (language.fault = null) };
  return null;
}

function gameNotice(
  { games, coach, reviews, settings, sheets }: App,
  play: Play,
  { maintenance, backupOffer }: Speakers,
): Message | null {
  const watch = async (save: Save): Promise<void> => (await reviews()).ofChallenge(save);
  const offer = (): Notice | null =>
    courseOffer(play.game, settings, sheets) ??
    maintenance.installOffer() ??
    (play.game.steps.length === 0 ? backupOffer.notice(sheets) : null);
  return (
    as('stuck', stuckNotice(play)) ??
    as('offer', maintenance.linkOffer()) ??
    as('game', playNotice(play, { games, isDead: coach.dead, watch }) ?? maintenance.warning()) ??
    as('offer', offer())
  );
}

/** The most pressing notice. A fault waits behind the answer to what the player has just done. */
export function noticeFor(app: App, mode: AnyMode, speakers: Speakers): Message | null {
  const { coach, games, par } = app;
  const newDeal = mode.kind === 'play' && !mode.atStake ? () => games.newDeal(mode) : undefined;
  const urgent =
    as('thinking', thinkingNotice(app)) ??
    as(coach.answer?.hint ? 'hint' : 'verdict', adviceNotice(coach, mode, newDeal)) ??
    as('fault', faultNotice(app) ?? lostDataNotice(app));
  if (urgent) return urgent;
  switch (mode.kind) {
    case 'play':
      return gameNotice(app, mode, speakers);
    case 'review':
      return as('review', reviewNotice(mode, par.of(mode.game)));
    case 'puzzle':
      return as('puzzle', { buttons: stageButtons(mode, app.sheets), ...puzzleNotice(mode) });
  }
}
