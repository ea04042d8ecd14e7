import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';

const WEBKIT_ADVICE = "This needs Debian's packages: apt-get install webkit2gtk-driver xvfb xauth";
const FIREFOX_ADVICE = "This needs Firefox (Debian's firefox-esr), and geckodriver on the PATH";
const PATIENCE = { timeout: 30_000 };

/** A test has no business with any server but its own. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

export type Browser = Awaited<ReturnType<typeof drive>>;

const isOnPath = (...programs: string[]) => spawnSync('which', programs).status === 0;

function findMiniBrowser() {
  const found = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  if (!found || !isOnPath('xvfb-run', 'WebKitWebDriver')) {
    throw new Error(WEBKIT_ADVICE);
  }
  return found;
}

/** Opens WebKitGTK on a virtual screen. */
export async function openWebKit(port: number) {
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const screen = ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24'];
  const command = [...screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  return drive(command, port, { 'webkitgtk:browserOptions': options });
}

/** Opens Firefox, headless and on a new profile. */
export async function openFirefox(port: number) {
  if (!isOnPath('geckodriver')) throw new Error(FIREFOX_ADVICE);
  const options = {
    args: ['-headless'],
    // Else the browser's own cache could stand in for a file that the service worker lacks.
    prefs: {
      ...QUIET_FIREFOX,
      'browser.cache.disk.enable': false,
      'browser.cache.memory.enable': false,
    },
    // A release build ignores `services.settings.server` without this.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  };
  const command = ['geckodriver', '--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'];
  return drive(command, port, { 'moz:firefoxOptions': options });
}

/** Starts a driver, and speaks as much W3C WebDriver to it as our journey needs. */
async function drive([program, ...args]: string[], port: number, alwaysMatch: object) {
  // In a process group of its own, so that the screen, driver and browser can be ended together.
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  const kill = () => void process.kill(-driver.pid!);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => send('/status')).toPass(PATIENCE);
    session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    kill();
    throw error;
  }

  const find = (xpath: string) => send(`${session}/element`, { using: 'xpath', value: xpath });
  const evaluate = (script: (...args: string[]) => unknown, ...args: string[]) =>
    send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });

  return {
    /** Ends the session first, as that is when geckodriver removes its profile. */
    close: () =>
      send(session, undefined, 'DELETE')
        .catch(() => {})
        .finally(kill),
    find,
    evaluate,
    goto: (url: string) => send(`${session}/url`, { url }),
    resize: (width: number, height: number) => send(`${session}/window/rect`, { width, height }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    /** From the page, as Firefox's driver does a hard reload, which skips the service worker. */
    async reload() {
      await evaluate(() => {
        Object.assign(window, { isLeaving: true });
        setTimeout(() => location.reload());
      });
      const isBack = () => !('isLeaving' in window) && document.readyState === 'complete';
      await expect(async () => expect(await evaluate(isBack)).toBe(true)).toPass(PATIENCE);
    },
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
