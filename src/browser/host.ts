import { zlibSync } from 'fflate';
import type { Host } from '../engine/host.ts';
import { BlobStore } from './blob-store.ts';
import { GAMES_FOLDER, MemoryFileSystem } from './file-system.ts';
import { browserCodec } from './images/codec.ts';
import { type PackedFiles, shippedFiles } from './shipped-files.ts';

/** As in Node. */
const DEFLATE_LEVEL = 3;

export interface BrowserHost extends Host {
  files: MemoryFileSystem;
}

/** Make only one in a worker, since its codec starts WebAssembly modules, which are global. */
export function browserHost(packed: PackedFiles): BrowserHost {
  const files = new MemoryFileSystem(shippedFiles(packed));
  return {
    files,
    images: browserCodec(files),
    tempStore: () => new BlobStore(),
    deflate: (bytes) => zlibSync(bytes, { level: DEFLATE_LEVEL }),
    yield: nextTask,
    cwd: GAMES_FOLDER,
  };
}

/** Not `setTimeout`, which a browser delays by 4 ms when it is called again and again. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
