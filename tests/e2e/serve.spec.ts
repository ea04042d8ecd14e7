import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { ownPort, TEST_PORT } from '../support/server';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMAND = resolve(bin['open-castle']);

function openCastle(...args: string[]) {
  // Playwright's FORCE_COLOR makes Node print a warning where NO_COLOR is set.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    timeout: 30_000,
    env,
  });
}

test('the command serves the game from any folder, at the address it prints', async ({ page }) => {
  const server = spawn(process.execPath, [COMMAND, '--port', `${ownPort()}`], { cwd: tmpdir() });
  const exited = once(server, 'exit');
  try {
    const url = `http://127.0.0.1:${ownPort()}/`;
    expect(String(await once(server.stdout, 'data'))).toContain(url);
    await page.goto(url);
    await expect(page.locator('[data-board]')).toHaveAttribute('data-status', 'playing');
  } finally {
    server.kill();
    await exited;
  }
});

test('a busy port or a bad flag gets one line', () => {
  expect(openCastle('--port', `${TEST_PORT}`)).toMatchObject({
    status: 2,
    stderr: `open-castle: Port ${TEST_PORT} is already in use. Choose another with --port.\n`,
  });
  expect(openCastle('--prot')).toMatchObject({
    status: 2,
    stderr: 'open-castle: Unknown option "--prot". See open-castle --help.\n',
  });
});

test('the command gives its usage and its version', () => {
  expect(openCastle('--help').stdout).toContain('--port');
  expect(openCastle('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});
