import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Each run gets a new picture cache, since a warm one would hide a change to how pictures are prepared. Tests also must
 * not see or touch the printer settings of whoever runs them.
 */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'trowel-test-run-'));
  process.env.TROWEL_CACHE_DIR = join(folder, 'cache');
  process.env.TROWEL_CONFIG_DIR = join(folder, 'no-settings');
  // Reading these would add 60 ms to each start of Node, and no test makes a secure connection.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(folder, { recursive: true, force: true });
}
