import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MINUTE } from '../clock.ts';

export class FfmpegMissing extends Error {}

/** A playlist in disguise would make ffmpeg open other files and addresses. */
const ONLY_PLAIN_MEDIA = [
  '-protocol_whitelist',
  'file',
  '-format_whitelist',
  'ogg,matroska,webm,mov,mp4,wav,mp3,aac,amr,flac',
];

/** `options` are for the output, separated by spaces. */
export async function ffmpeg(
  program: string,
  input: string,
  options: string,
  output: string,
): Promise<void> {
  const quietly = ['-nostdin', '-loglevel', 'error'];
  try {
    await promisify(execFile)(
      program,
      [
        ...quietly,
        ...ONLY_PLAIN_MEDIA,
        '-i',
        input,
        '-map_metadata',
        '-1',
        ...options.split(' '),
        output,
      ],
      { timeout: 2 * MINUTE, killSignal: 'SIGKILL' },
    );
  } catch (error) {
    throw error instanceof Error && 'code' in error && error.code === 'ENOENT'
      ? new FfmpegMissing()
      : error;
  }
}

/** A plain JPEG or PNG is read a few lines at a time. Any other takes up to 8 bytes for each pixel. */
const MOST_PIXELS = { streamed: 120_000_000, whole: 25_000_000 };

/** Upright, and ready to be changed. */
export async function openPicture(picture: string | Buffer) {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // An SVG can point at other files.
  sharp.block({ operation: ['VipsForeignLoadSvg'] });
  const { format, isProgressive } = await sharp(picture).metadata();
  const streams = (format === 'jpeg' || format === 'png') && !isProgressive;
  return sharp(picture, { limitInputPixels: MOST_PIXELS[streams ? 'streamed' : 'whole'] }).rotate();
}

/** A WebP of at most `side` pixels each way. */
export async function shrink(picture: string | Buffer, side: number): Promise<Buffer> {
  return (await openPicture(picture))
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 75 })
    .toBuffer();
}
