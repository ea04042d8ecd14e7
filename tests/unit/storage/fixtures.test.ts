/** A fixture is what a release has stored. It is never edited, and must always open whole. */

import { describe, expect, it } from 'vitest';
import { parseBackup } from '../../../src/lib/storage/backup/file';
import { entryOf, readPage } from '../../../src/lib/storage/log';
import { loadSave, toSave } from '../../../src/lib/storage/save';
import { DEFAULT_SETTINGS, readSettings } from '../../../src/lib/storage/settings';
import { readLast } from '../../../src/lib/storage/slots';
import { unwrap } from '../../support/reference';
import { formatFixture } from '../../support/saves';

const stored = (name: string) => JSON.parse(formatFixture(name));

describe('version 1', () => {
  it('opens a save, and writes the same again', () => {
    const { save, sitting } = unwrap(loadSave(stored('save-1')));
    expect(sitting.game.variant.title).toBe('Stronghold, 2 cells');
    expect(sitting.game.steps.map((step) => step.length)).toEqual([2, 1, 1, 1, 1]);
    expect(sitting.beforeRestart).toEqual({ cursor: 4, elapsedMs: 41_250 });
    expect(toSave(sitting, save)).toEqual(stored('save-1'));
  });

  it('opens a page of the log', () => {
    const entries = unwrap(readPage(stored('log-page-1')));
    expect(entries).toEqual(stored('backup-1').history.map(entryOf));
    expect(entries).toMatchObject([
      { deal: 1, daily: '2026-03-08', won: true, moves: 102, helped: false },
      { deal: null, daily: null, won: false, moves: 5, helped: true },
    ]);
  });

  it('opens the note of the last game', () => {
    expect(unwrap(readLast(stored('last-1')))).toEqual(stored('last-1'));
  });

  it('opens the settings', () => {
    expect(unwrap(readSettings(stored('settings-1')))).toMatchObject(stored('settings-1'));
  });

  it('gives a setting that did not exist yet its default', () => {
    const read = unwrap(readSettings({ version: 1, theme: 'dark' }));
    expect(read).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark' });
  });

  it('opens a backup', () => {
    const { madeAt, settings, games, history } = stored('backup-1');
    const backup = unwrap(parseBackup(formatFixture('backup-1')));
    expect(backup).toMatchObject({ madeAt, settings, games, history });
  });
});

describe.each([
  ['save-1', loadSave],
  ['log-page-1', readPage],
  ['last-1', readLast],
  ['settings-1', readSettings],
])('%s', (name, read) => {
  it('is called newer when its version is', () => {
    expect(read({ ...stored(name), version: 2 }).error.code).toBe('newer');
  });

  it.each(Object.keys(stored(name)))('is called corrupt with a bad %s', (field) => {
    expect(read({ ...stored(name), [field]: [-1, -1] }).error.code).toBe('corrupt');
  });
});

it('refuses a page whose columns differ in length', () => {
  expect(readPage({ ...stored('log-page-1'), won: [true] }).error.code).toBe('corrupt');
});
