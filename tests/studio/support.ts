import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { realPath } from '../../src/node/paths.ts';
import { DiskWorkspace } from '../../src/studio/server/disk-workspace.ts';
import { startPreview, startStudio } from '../../src/studio/server/server.ts';
import { answer } from '../../src/studio/session/methods.ts';
import { Session } from '../../src/studio/session/session.ts';
import { sharedChromium } from '../support/chromium.ts';
import { folderOf } from '../support/game.ts';

export const PATIENCE = { timeout: 90_000, interval: 50 };

/** A Studio with no page, on a folder of these files. `call` throws what the page would be told. */
export async function openSession(files, { source = '.', ...options } = {}) {
  const folder = realPath(folderOf(files));
  const session = new Session(new DiskWorkspace('disk', folder), { cwd: folder, ...options });
  onTestFinished(() => session.close());
  if (source !== null) await session.open(source);
  return {
    session,
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    async call(method, input = undefined) {
      const { result, failure } = await answer(session, method, input);
      if (failure) throw Object.assign(new Error(failure.message), failure);
      return result;
    },
    async view() {
      await session.game.settled();
      return session.state.game.view;
    },
  };
}

/** A page in a browser profile of its own. The test fails if a script on it throws. */
export async function newPage(contextOptions = {}) {
  const context = await (await sharedChromium()).newContext({
    viewport: { width: 1280, height: 800 },
    ...contextOptions,
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** `trowel studio` on a folder of these files, open in Chromium. */
export async function openStudio(files, { source = '.', preview = false, context = {}, ...options } = {}) {
  const folder = realPath(folderOf(files));
  const { url, close } = await (preview ? startPreview : startStudio)(source, { cwd: folder, port: 0, ...options });
  onTestFinished(close);
  const page = await newPage(context);
  await page.goto(url);
  return { page, folder, url, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

export function openScreen(page, name) {
  return page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();
}

/** Waits until every change is saved and shown. */
export function settled(page) {
  return page.locator('#status').filter({ hasNotText: 'Updating' }).waitFor();
}

/** The bytes of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path());
}

/** What axe-core finds serious or critical. */
export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}
