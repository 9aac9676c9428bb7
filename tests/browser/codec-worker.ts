// A worker that answers with the browser's ImageCodec alone.
import { browserHost } from '../../src/browser/host.ts';

// open-worker.ts declares PACKED_FILES.
const host = browserHost(PACKED_FILES);

addEventListener('message', async ({ data: { id, method, input } }) => {
  try {
    postMessage({ id, result: await host.images[method](...input) });
  } catch (thrown) {
    postMessage({ id, error: { message: String(thrown) } });
  }
});
