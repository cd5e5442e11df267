import PDFDocument from 'pdfkit';
import { BLACK, type Measure, type Shape } from './drawing.js';
import type { Page } from './kit.js';

export interface Fonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

const POINTS_PER_MM = 72 / 25.4;

/** One PDF being made, with its fonts embedded. */
export class Pdf {
  readonly #document: PDFKit.PDFDocument;

  constructor(fonts: Fonts, title: string, language: string) {
    // A fixed date makes the same kit the same bytes.
    const info = { Title: title, Creator: 'Spy Phone', CreationDate: new Date(0) };
    this.#document = new PDFDocument({
      autoFirstPage: false,
      font: '',
      info,
      lang: language,
      pdfVersion: '1.6',
    });
    // A viewer's print dialogue then starts at actual size. PDFKit has no option for it.
    const { _root: catalogue } = this.#document as unknown as { _root: { data: object } };
    Object.assign(catalogue.data, {
      ViewerPreferences: this.#document.ref({ PrintScaling: 'None' }),
    });
    this.#document.registerFont('regular', fonts.regular).registerFont('bold', fonts.bold);
  }

  readonly measure: Measure = (text, bold) => this.#font(bold, 100).widthOfString(text) / 100;

  async write(pages: readonly Page[]): Promise<Uint8Array<ArrayBuffer>> {
    const document = this.#document;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    document.on('data', (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
    const ended = new Promise((resolve) => document.on('end', resolve));
    for (const { width, height, shapes } of pages) {
      document.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 });
      document.scale(POINTS_PER_MM).lineCap('round').lineJoin('round');
      for (const shape of shapes) this.#draw(shape);
    }
    document.end();
    await ended;
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  #font(bold: boolean | undefined, size: number): PDFKit.PDFDocument {
    return this.#document.font(bold ? 'bold' : 'regular').fontSize(size);
  }

  #draw(shape: Shape): void {
    const document = this.#document.save();
    if (shape.kind === 'path') {
      const { fill, stroke, width = 1, dash, opacity } = shape;
      if (opacity !== undefined) document.opacity(opacity);
      if (dash) document.dash(dash[0], { space: dash[1] });
      document.lineWidth(width).path(shape.d);
      if (fill && stroke) document.fillAndStroke(fill, stroke);
      else if (fill) document.fill(fill);
      else document.stroke(stroke);
    } else if (shape.kind === 'text') {
      const { text, box, y, type } = shape;
      this.#font(type.bold, type.size)
        .fillColor(type.colour ?? BLACK)
        .text(text, box.x, y, { lineBreak: false, baseline: 'alphabetic' });
    } else {
      const { x = 0, y = 0, scale = 1, turn = 0, axes, clip } = shape;
      document.translate(x, y).rotate(turn).scale(scale);
      if (axes) document.transform(axes[0].x, axes[0].y, axes[1].x, axes[1].y, 0, 0);
      if (clip) document.rect(clip.x, clip.y, clip.width, clip.height).clip();
      for (const inner of shape.shapes) this.#draw(inner);
    }
    document.restore();
  }
}
