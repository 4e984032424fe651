import { t } from '@lingui/core/macro';
import jsQR from 'jsqr';
import { succeed, type Result } from '../../../../shared/engine/result.ts';
import { pageError } from '../../../i18n/translate.ts';

/** Longer sides to try, in pixels. A whole photo takes an old phone too long, and its grain misleads. */
const SIZES = [800, 1600, 400];

function readAt(photo: ImageBitmap, size: number): string | undefined {
  const scale = Math.min(1, size / Math.max(photo.width, photo.height));
  const [width, height] = [Math.ceil(photo.width * scale), Math.ceil(photo.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  if ('imageSmoothingQuality' in context) context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

/** The text of the QR code in a photo. Import this file only when needed: the decoder is large. */
export async function readPhoto(file: Blob): Promise<Result<string>> {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo)
    return pageError('ERR_BAD_REQUEST', t`The browser could not open that file as a picture.`);
  let text: string | undefined;
  for (const size of SIZES) text ??= readAt(photo, size);
  photo.close();
  return text
    ? succeed(text)
    : pageError(
        'ERR_NOT_FOUND',
        t`No QR code was found in the photo; move closer, or type the code.`,
      );
}
