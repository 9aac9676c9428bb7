// Makes the picture of the Studio in the README and the manual. It needs Chromium.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { shipped } from '../src/node/shipped.ts';
import { startStudio } from '../src/studio/server/server.ts';
import { sharedChromium } from '../tests/support/chromium.ts';

const GAME = `title: Lost and Found
components:
  cards: { type: cards, data: cards.csv, front: trading-card, back: trading-card-back }
`;
const TABLE = `name,type,cost,text,flavor,age,fame,picture
Dodecahedron,Relic,4,Draw two cards. **Keep one.**,"Twelve faces, and not one answer.",3,5,dodecahedron.jpg
Puzzle Jug,Vessel,2,Swap two finds in your trench.,Mind your shirt.,1,2,puzzle-jug.jpg
Eye Idol,Relic,1,Look at the top card.,It looks back.,5,3,eye-idol.jpg
`;

const folder = mkdtempSync(join(tmpdir(), 'trowel-studio-picture-'));
writeFileSync(join(folder, 'game.yaml'), GAME);
writeFileSync(join(folder, 'cards.csv'), TABLE);
for (const name of TABLE.match(/[\w-]+\.jpg/g) ?? [])
  copyFileSync(shipped(`decks/wtf/pictures/studio/${name}`), join(folder, name));
const [server, browser] = await Promise.all([startStudio(folder, { port: 0, defaults: false }), sharedChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
  await page.goto(server.url);
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Design' }).click();
  await page.getByRole('treeitem', { name: 'Title – name' }).click();
  await page.locator('#status', { hasText: 'Up to date' }).waitFor();
  await page.mouse.move(640, 20);
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .jpeg({ quality: 85, mozjpeg: true, chromaSubsampling: '4:4:4' })
    .toFile(shipped('docs/images/studio.jpg'));
} finally {
  await Promise.all([browser.close(), server.close()]);
  rmSync(folder, { recursive: true, force: true });
}
