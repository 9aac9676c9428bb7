import { browserHost } from '../../src/browser/host.ts';
import { crashOf } from '../../src/engine/core/diagnostic.ts';
import { Session } from './engine-session.ts';

// open-worker.ts declares PACKED_FILES.
const session = new Session(browserHost(PACKED_FILES));
let latest = Promise.resolve();

addEventListener('message', ({ data }) => {
  latest = latest.then(() => answer(data));
});

async function answer({ id, method, input }) {
  try {
    postMessage({ id, result: await session[method](input) });
  } catch (thrown) {
    postMessage({ id, error: crashOf(thrown) });
  }
}
