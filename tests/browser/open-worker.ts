import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForBrowser } from '../../scripts/browser-bundle.ts';
import { packFiles, workerFiles } from '../../scripts/worker-files.ts';
import { sharedChromium } from '../support/chromium.ts';

/** Bytes cross as base 64, since Playwright is slow with large arrays. */
const PAGE_SCRIPT = `
  const worker = new Worker(URL.createObjectURL(new Blob([document.getElementById('worker').textContent])));
  const waiting = [];
  worker.onmessage = ({ data }) => (data.asked ? console.error(data.asked) : waiting[data.id](data));
  worker.onerror = ({ message }) => waiting.forEach((resolve) => resolve({ error: { message } }));
  window.send = async (json) => {
    const request = JSON.parse(json, (_, value) => (value?.base64 === undefined ? value : Uint8Array.fromBase64(value.base64)));
    const reply = await new Promise((resolve) => worker.postMessage({ ...request, id: waiting.push(resolve) - 1 }));
    return JSON.stringify(reply, (_, value) => (value instanceof Uint8Array ? { base64: value.toBase64() } : value));
  };`;

/** Not every build of Chromium reports a request that it refuses, as it does all from a `file://` page to a file. */
const REPORT_REQUESTS = `
  for (const name of ['fetch', 'importScripts', 'XMLHttpRequest']) {
    const reporting = (action) => (...all) => (postMessage({ asked: name + ' ' + all[action === 'apply' ? 2 : 1] }), Reflect[action](...all));
    self[name] = new Proxy(self[name], { apply: reporting('apply'), construct: reporting('construct') });
  }`;

function withBase64(key, value) {
  return this[key] instanceof Uint8Array ? { base64: Buffer.from(this[key]).toString('base64') } : value;
}

function withBytes(_key, value) {
  return value?.base64 === undefined ? value : Buffer.from(value.base64, 'base64');
}

/** Opens one HTML file from `file://`, which starts a file of this folder as a classic worker from a blob. */
export async function openWorker(entry: string, decks: string[] = []) {
  const { script } = await bundleForBrowser(join(import.meta.dirname, entry));
  const code = `${REPORT_REQUESTS} const PACKED_FILES = ${JSON.stringify(packFiles(workerFiles(decks)))};${script}`;
  const folder = mkdtempSync(join(tmpdir(), 'trowel-worker-'));
  const file = join(folder, 'page.html');
  const scripts = `<script id="worker" type="text/plain">${code}</script><script>${PAGE_SCRIPT}</script>`;
  writeFileSync(file, `<!doctype html><meta charset="utf-8">${scripts}`);
  const url = pathToFileURL(file).href;
  const page = await (await sharedChromium()).newPage();
  /** Every address that the page or its worker asked for, but for their own. */
  const requests: string[] = [];
  const complaints: string[] = [];
  page.on('request', (request) => {
    if (request.url() !== url && !request.url().startsWith('blob:')) requests.push(request.url());
  });
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(url);
  return {
    requests,
    complaints,
    /** Rejects when the reply is an error. */
    async ask(method: string, input: unknown) {
      const json = await page.evaluate((sent) => window.send(sent), JSON.stringify({ method, input }, withBase64));
      const { result, error } = JSON.parse(json, withBytes);
      if (error) throw new Error(error.message);
      return result;
    },
    async close() {
      await page.close();
      rmSync(folder, { recursive: true });
    },
  };
}
