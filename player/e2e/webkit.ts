// Playwright drives only its own build of WebKit, so this drives the installed WebKitGTK by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findWebKitDriver } from '../../tools/dev/setup/services.js';
import { freePort } from '../../tools/testing/services.ts';
import { expect } from './fixtures.ts';

/** Runs `use(browser)` in a new WebKit, which keeps its own files under `folder`. */
export async function withWebKit(folder, use) {
  const port = await freePort();
  const home = join(folder, '.webkit');
  mkdirSync(home);
  // Xvfb picks the display. Two `xvfb-run` that start together can pick the same one, and so share the focus.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const driver = spawn(findWebKitDriver(), [`--port=${port}`], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: {
      ...process.env,
      HOME: home,
      DISPLAY: `:${display}`,
      // A message bus would start the desktop's services, which outlive the test and mount things in its folder.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // Its sandbox cannot start in a container.
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
    },
  });
  // The browser's processes inherit the driver's output, so that closes when the last of them has gone.
  const ended = Promise.all([once(driver, 'close'), once(screen, 'exit')]);
  driver.stdout.resume();

  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('status')).toPass({ timeout: 60_000 });
    const { sessionId } = await send('session', { capabilities: {} });
    await use(browserOf((path, body) => send(`session/${sessionId}/${path}`, body)));
  } finally {
    process.kill(-driver.pid, 'SIGKILL');
    screen.kill();
    await ended;
  }
}

function browserOf(send) {
  const evaluate = (script, ...args) =>
    send('execute/sync', { script: `return (${script})(...arguments)`, args });

  /** Polls until `script` returns something. The driver hangs after a wait of its own has run out. */
  async function until(script, ...args) {
    const seen = {};
    await expect(async () => {
      seen.value = await evaluate(script, ...args);
      expect(seen.value, `${args} in ${script}`).toBeTruthy();
    }).toPass({ timeout: 60_000, intervals: [50] });
    return seen.value;
  }

  /** The first element that matches `selector`, and holds `text` or has it in its label. */
  async function find(selector, text = '') {
    const matching = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (element) => !element.disabled && `${element.textContent}${element.ariaLabel}`.includes(text),
      );
    return `element/${Object.values(await until(matching, selector, text))[0]}`;
  }

  return {
    evaluate,
    until,
    find,
    async open(url) {
      await send('url', { url: 'about:blank' });
      await send('url', { url });
      await until(() => {
        document.querySelector('.splash-skip')?.click();
        return Boolean(document.querySelector('#app main:not(.splash)'));
      });
    },
    click: async (selector, text) => send(`${await find(selector, text)}/click`, {}),
    /** For a file input, `text` is the file's path. */
    fill: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    /** Presses keys on whatever has the focus. */
    type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return send('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    drag(from, to) {
      const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
      const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(from), down, moveTo(halfway), moveTo(to), up];
      return send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
