import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { MB } from '../../contract/limits.ts';
import { unreadable, type Source } from './sheet.ts';

/** Programs from the days of DOS still write it. */
const END_OF_FILE = '\u001a';
/** More than these at its start, and the file is a picture or an old workbook. */
const STRAY_ZEROS = 3;
const LONGEST_LINE = MB;

/** What Excel writes as "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)". A tie goes to the first. */
const CODE_PAGES = ['windows-1252', 'cp850', 'macintosh'] as const;
const LETTERS = 'áàâãçéêíóôõúüñÁÀÂÃÇÉÊÍÓÔÕÚÑ';
const WINDOWS_MARKS = '\u00a0‘’“”–—…•€ºª°¡';

/** UTF-16 and UTF-32, by their mark or else by where the zeros of Latin text fall. */
function wideEncodingOf(head: Buffer): string | undefined {
  const start = head.subarray(0, 4).toString('hex');
  if (start === 'fffe0000' || start === '0000feff') return 'utf-32';
  if (/^(fffe|feff)/.test(start)) return 'utf-16';
  const sample = head.subarray(0, 400);
  const zerosAt = (side: number) =>
    sample.filter((byte, at) => at % 2 === side && byte === 0).length;
  if (zerosAt(1) > sample.length / 4 && zerosAt(0) === 0) return 'utf-16le';
  return zerosAt(0) > sample.length / 4 && zerosAt(1) === 0 ? 'utf-16be' : undefined;
}

/** The bytes in blocks that end with a line, so that no character is cut in two. */
async function* blocksOf(source: Source): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of source()) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
    if (end > 0) yield bytes.subarray(0, end);
    rest = bytes.subarray(end);
    if (rest.length > LONGEST_LINE) throw unreadable();
  }
  yield rest;
}

const linesOf = (block: Buffer) =>
  block
    .toString('latin1')
    .split(/(?<=[\r\n])/)
    .map((line) => Buffer.from(line, 'latin1'));

/** The one in which the lines that are not UTF-8 have the most letters of our languages. */
async function codePageOf(source: Source): Promise<string> {
  const counts = new Uint32Array(256);
  for await (const block of blocksOf(source)) {
    if (isUtf8(block)) continue;
    for (const line of linesOf(block))
      if (!isUtf8(line)) for (const byte of line) counts[byte] = (counts[byte] ?? 0) + 1;
  }
  const scores = CODE_PAGES.map((page, place) => {
    const likely = place === 0 ? LETTERS + WINDOWS_MARKS : LETTERS;
    return counts.reduce(
      (sum, count, byte) =>
        likely.includes(iconv.decode(Buffer.of(byte), page)) ? sum + count : sum,
      0,
    );
  });
  return CODE_PAGES[scores.indexOf(Math.max(...scores))] ?? CODE_PAGES[0];
}

async function* wideText(source: Source, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding as 'utf-16');
  for await (const chunk of source()) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** Line by line, since a file that was added to in two programs has two encodings. */
async function* narrowText(source: Source, codePage: string): AsyncGenerator<string> {
  const decode = (line: Buffer) => (isUtf8(line) ? line.toString() : iconv.decode(line, codePage));
  for await (const block of blocksOf(source))
    yield isUtf8(block) ? block.toString() : linesOf(block).map(decode).join('');
}

async function* withPlainBreaks(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const piece of pieces) {
    const text = held + piece;
    // Its line feed may start the next piece.
    const end = text.length - (/\r{1,2}$/.exec(text.slice(-2))?.[0].length ?? 0);
    held = text.slice(end);
    yield text
      .slice(0, end)
      .replace(/\r\r?\n|\r/g, '\n')
      .replaceAll('\ufeff', '')
      .replaceAll('\0', '\ufffd')
      .replaceAll(END_OF_FILE, '');
  }
}

/** Finds the file's encoding. The result reads it as text, with `\n` for every kind of line break. */
export async function openText(
  source: Source,
  head: Buffer,
): Promise<() => AsyncGenerator<string>> {
  const wide = wideEncodingOf(head);
  if (wide) return () => withPlainBreaks(wideText(source, wide));
  if (head.subarray(0, 1000).filter((byte) => byte === 0).length > STRAY_ZEROS) throw unreadable();
  const codePage = await codePageOf(source);
  return () => withPlainBreaks(narrowText(source, codePage));
}
