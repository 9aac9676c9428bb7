import type { Assets } from '../../assets/assets.ts';
import { PRINT_DPI } from '../../assets/pictures/prepared-image.ts';
import type { Page, PrintFile } from '../../core/kit.ts';
import { findRepeats } from '../find-repeats.ts';
import { prepareImages } from '../images.ts';
import type { PressProfile } from '../press/profile.ts';
import { type Ink, matrixText } from '../shared.ts';
import { PdfBlurs } from './blurs.ts';
import { PdfContent } from './content.ts';
import { writeImage } from './images.ts';
import { Navigation, pageTransform } from './navigation.ts';
import { type Dictionary, PdfObjects } from './objects.ts';
import { writePdfX } from './pdfx.ts';
import { PdfResources } from './resources.ts';
import { hasTags, Structure } from './structure.ts';

export interface PdfOptions {
  ink: Ink;
  /** Makes the file PDF/X-4. The colours of its pages must have been separated with this profile. */
  profile?: PressProfile | undefined;
  signal?: AbortSignal | undefined;
  onPage?: (() => void) | undefined;
}

const DUPLEX = { simplex: 'Simplex', 'duplex-long': 'DuplexFlipLongEdge', 'duplex-short': 'DuplexFlipShortEdge' };

/** Yields the PDF's bytes. Each page is painted only when the caller asks for more. */
export async function* paintPdf(
  file: PrintFile,
  assets: Assets,
  { ink, profile, signal, onPage }: PdfOptions,
): AsyncGenerator<Uint8Array> {
  const { repeated, pictures, blurs } = findRepeats(file.pages);
  const objects = new PdfObjects(file, assets.host.deflate, profile !== undefined);
  const shared = new PdfResources(objects, assets.fonts, profile ? 'cmyk' : ink, repeated);
  const pages = file.pages.map((page) => ({ page, reference: objects.reservePage() }));
  const onScreen = file.intent === 'screen';
  const navigation = new Navigation(objects, onScreen || file.bookmarks.length > 0 ? pages : []);
  const images = prepareImages(pictures, assets, { dpi: PRINT_DPI, ink, alpha: 'apart', separation: profile });
  const shadows = new PdfBlurs(blurs, assets, shared);
  const structure = hasTags(file) ? new Structure(objects, assets.fonts) : undefined;

  const blending = profile && { Group: { S: 'Transparency', CS: 'DeviceCMYK' } };

  let next = await images.next();
  for (const [index, { page, reference }] of pages.entries()) {
    for (; !next.done && next.value[0].page === index; next = await images.next()) {
      signal?.throwIfAborted();
      const [use, prepared] = next.value;
      if (!prepared) continue;
      const image = { reference: writeImage(objects, prepared), frame: prepared.frame };
      for (const item of use.items) shared.images.set(item, image);
      yield objects.drain();
    }
    await shadows.writeFor(index);
    signal?.throwIfAborted();
    const tagged = structure?.addPage(page, reference);
    const content = new PdfContent(shared, pageTransform(page));
    content.operators.latin1(`${matrixText(pageTransform(page))} cm\n`);
    const { operators, resources } = content.paint(tagged?.items ?? page.items);
    const Contents = objects.writeDeflated({}, operators.bytes);
    const Annots = onScreen ? navigation.writeLinks(reference, tagged?.describeLink) : [];
    objects.write(
      {
        Contents,
        Resources: resources,
        ...boxesOf(page),
        ...blending,
        ...tagged?.entries,
        ...(Annots.length > 0 && { Annots }),
      },
      reference,
    );
    yield objects.drain();
    onPage?.();
    // Lets the event loop run, so that Ctrl-C and finished pictures are noticed.
    await assets.host.yield();
  }

  const Outlines = navigation.writeOutline(file.bookmarks);
  const pdfX = profile && writePdfX(objects, file, profile, assets.host.press?.date);
  objects.end(
    { ...pdfX, ...structure?.end(file), Outlines, PageMode: Outlines && onScreen ? 'UseOutlines' : undefined },
    preferencesOf(file, profile !== undefined),
  );
  yield objects.drain();
}

function boxesOf({ width, height, bleed }: Page): Dictionary {
  const MediaBox = [0, 0, width, height];
  if (bleed === undefined) return { MediaBox };
  return { MediaBox, BleedBox: MediaBox, TrimBox: [bleed, bleed, width - bleed, height - bleed] };
}

function preferencesOf({ intent, rightToLeft }: PrintFile, isPdfX: boolean): Dictionary {
  const shown = { DisplayDocTitle: true, ...(rightToLeft && { Direction: 'R2L' }) };
  if (intent === 'screen') return shown;
  // PDF/X-4 is PDF 1.6, which has no keys for sides or trays.
  if (isPdfX) return { ...shown, PrintScaling: 'None' };
  return { ...shown, PrintScaling: 'None', Duplex: DUPLEX[intent], PickTrayByPDFSize: true };
}
