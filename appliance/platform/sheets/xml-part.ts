import { SaxesParser } from 'saxes';
import type { Entry, ZipFile } from 'yauzl';
import { Refusal } from '../../contract/errors.ts';
import { MB } from '../../contract/limits.ts';
import { tooLarge, unreadable } from './sheet.ts';

/** The parser holds every open element, and all that it has read of the latest. */
const MOST = { depth: 50, attributes: 200, bytesInElement: MB };

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element held after its last child. */
  close?(name: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Reads one part of an archive, pausing after each piece. */
export async function* walk(
  zip: ZipFile,
  entry: Entry,
  largest: number,
  visitor: Visitor,
): AsyncGenerator<void, void> {
  if (entry.uncompressedSize > largest) throw tooLarge();
  const parser = new SaxesParser<{ position: false; xmlns: false }>({
    position: false,
    xmlns: false,
  });
  let [text, depth, attributeCount, bytesInElement] = ['', 0, 0, 0];
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('attribute', () => {
    if (++attributeCount > MOST.attributes) throw unreadable();
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MOST.depth) throw unreadable();
    [text, attributeCount, bytesInElement] = ['', 0, 0];
    visitor.open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(localName(name), text);
  });
  try {
    const decoder = new TextDecoder();
    const pieces: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
    for await (const piece of pieces) {
      if ((bytesInElement += piece.length) > MOST.bytesInElement) throw tooLarge();
      parser.write(decoder.decode(piece, { stream: true }));
      yield;
    }
    parser.close();
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}
