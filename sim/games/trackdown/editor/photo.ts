import { element } from '../../../web/dom.js';

export const MOST_PHOTO_BYTES = 40e6;
/** Enough to read a board's smallest names. */
const LONGEST_SIDE = 2000;

/** Upright, and small enough to keep. Rejects if the browser cannot read it as a picture. */
export async function readPhoto(bytes: BlobPart): Promise<HTMLCanvasElement> {
  const image = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = element('canvas', { class: 'photo' });
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas;
}

export const photoAsText = (photo: HTMLCanvasElement): string =>
  photo.toDataURL('image/jpeg', 0.85).split(',')[1] ?? '';

export const photoFromText = (text: string): Promise<HTMLCanvasElement> =>
  readPhoto(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
