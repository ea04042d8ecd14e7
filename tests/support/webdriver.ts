import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';

const ADVICE = "This needs Debian's packages: apt-get install webkit2gtk-driver xvfb xauth";

function findMiniBrowser() {
  const found = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  if (!found || spawnSync('which', ['xvfb-run', 'WebKitWebDriver']).status !== 0) {
    throw new Error(ADVICE);
  }
  return found;
}

/** Opens WebKitGTK on a virtual screen, and speaks as much W3C WebDriver to it as our journey needs. */
export async function openWebKit(port: number) {
  const binary = findMiniBrowser();
  // In a process group of its own, so that the screen, driver and browser can be ended together.
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  const close = () => void process.kill(-driver.pid!);

  async function send(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => send('/status')).toPass({ timeout: 30_000 });
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }

  const find = (xpath: string) => send(`${session}/element`, { using: 'xpath', value: xpath });

  return {
    close,
    find,
    goto: (url: string) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    resize: (width: number, height: number) => send(`${session}/window/rect`, { width, height }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    evaluate: (script: (...args: string[]) => unknown, ...args: string[]) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    /** A real click at the element's centre, on whatever lies uppermost there. */
    async click(xpath: string) {
      const origin = await find(xpath);
      const actions = [
        { type: 'pointerMove', origin, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
