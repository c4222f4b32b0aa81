import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '../../contract/errors.ts';
import { MB } from '../../contract/limits.ts';
import { BUILT_IN_FORMATS, showNumber } from './number-formats.ts';
import type { Sheet, SheetRow, Source } from './sheet.ts';

/** Unpacked. A sheet streams, while the other parts are held in memory. */
const LARGEST = { sheet: 500 * MB, part: 80 * MB };
const MOST = { parts: 5000, sheets: 10, columns: 16_384, bytesInRow: 4 * MB };

type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element held after its last child. */
  close?(name: string, text: string): void;
}

const unreadable = () => new Refusal('ERR_IMPORT_FORMAT');
const tooLarge = () => new Refusal('ERR_IMPORT_TOO_LARGE');
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** XML cannot hold control characters, so Excel spells them as `_x000D_`. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

/** Reads one part, pausing after each piece with the piece's size. */
async function* walk(
  zip: ZipFile,
  entry: Entry,
  largest: number,
  visitor: Visitor,
): AsyncGenerator<number> {
  if (entry.uncompressedSize > largest) throw tooLarge();
  const parser = new SaxesParser<{ position: false; xmlns: false }>({
    position: false,
    xmlns: false,
  });
  let text = '';
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    visitor.open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
  try {
    const decoder = new TextDecoder();
    const pieces: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
    for await (const piece of pieces) {
      parser.write(decoder.decode(piece, { stream: true }));
      yield piece.length;
    }
    parser.close();
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

class Workbook {
  readonly sheets: Entry[] = [];
  readonly #strings: string[] = [];
  /** The number format of each cell style. */
  readonly #formats: string[] = [];
  #startsIn1904 = false;

  constructor(
    private readonly zip: ZipFile,
    private readonly decimalMark: string,
  ) {}

  async #read(entry: Entry | undefined, visitor: Visitor): Promise<void> {
    if (entry) await finished(Readable.from(walk(this.zip, entry, LARGEST.part, visitor)).resume());
  }

  async load(): Promise<void> {
    if (this.zip.entryCount > MOST.parts) throw tooLarge();
    const entries = new Map<string, Entry>();
    for await (const entry of this.zip.eachEntry())
      entries.set(entry.fileName.toLowerCase(), entry);
    // Each part that the workbook names, under its id and under its kind.
    const parts = new Map<string | undefined, Entry | undefined>();
    await this.#read(entries.get('xl/_rels/workbook.xml.rels'), {
      open(_, { Id = '', Type = '', Target = '' }) {
        const entry = entries.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
        parts.set(Id, entry).set(posix.basename(Type), entry);
      },
    });
    await this.#read(entries.get('xl/workbook.xml'), {
      open: (name, attributes) => {
        if (name === 'workbookPr')
          this.#startsIn1904 = /^(1|true)$/.test(attributes['date1904'] ?? '');
        const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
        const sheet =
          name === 'sheet' && (attributes['state'] ?? 'visible') === 'visible' && parts.get(id);
        if (sheet) this.sheets.push(sheet);
      },
    });
    await this.#readFormats(parts.get('styles'));
    await this.#readStrings(parts.get('sharedStrings'));
  }

  #readFormats(entry: Entry | undefined): Promise<void> {
    const codes = new Map(Object.entries(BUILT_IN_FORMATS));
    let isCellStyle = false;
    return this.#read(entry, {
      open: (name, { numFmtId = '', formatCode = '' }) => {
        if (name === 'numFmt') codes.set(numFmtId, formatCode);
        if (name === 'xf' && isCellStyle) this.#formats.push(codes.get(numFmtId) ?? '');
        isCellStyle ||= name === 'cellXfs';
      },
    });
  }

  #readStrings(entry: Entry | undefined): Promise<void> {
    let runs: string[] = [];
    return this.#read(entry, {
      close: (name, text) => {
        if (name === 't') runs.push(text);
        // A pronunciation guide, which is not part of the text.
        if (name === 'rPh') runs.pop();
        if (name !== 'si') return;
        this.#strings.push(unescaped(runs.join('')));
        runs = [];
      },
    });
  }

  #show({ t = 'n', s = '0' }: Attributes, value: string): string {
    if (value === '') return '';
    if (t === 's') return this.#strings[Number(value)] ?? '';
    if (t === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (t !== 'n' || !Number.isFinite(Number(value))) return unescaped(value);
    return showNumber(
      Number(value),
      this.#formats[Number(s)] ?? '',
      this.#startsIn1904,
      this.decimalMark,
    );
  }

  async *rows(sheet: Entry): AsyncGenerator<SheetRow> {
    const ready: SheetRow[] = [];
    let row: SheetRow = { line: 0, cells: [] };
    let cell: Attributes = {};
    let [value, column, bytesInRow] = ['', 0, 0];
    const visitor: Visitor = {
      open(name, attributes) {
        if (name === 'row') {
          row = { line: Math.max(Number(attributes['r']) || 0, row.line + 1), cells: [] };
          [column, bytesInRow] = [0, 0];
        }
        if (name !== 'c') return;
        [cell, value] = [attributes, ''];
        const letters = attributes['r']?.match(/[A-Z]/g);
        column =
          letters?.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) ?? column + 1;
        if (column > MOST.columns) throw tooLarge();
      },
      close: (name, text) => {
        if (name === 'v' || name === 't') value += text;
        const shown = name === 'c' ? this.#show(cell, value) : '';
        if (shown) row.cells[column - 1] = shown;
        if (name === 'row' && row.cells.some((each) => each.trim()))
          ready.push({
            line: row.line,
            cells: Array.from(row.cells, (_, at) => row.cells[at] ?? ''),
          });
      },
    };
    for await (const bytes of walk(this.zip, sheet, LARGEST.sheet, visitor)) {
      if ((bytesInRow += bytes) > MOST.bytesInRow) throw tooLarge();
      yield* ready.splice(0);
    }
  }
}

/** The sheets that are not hidden. `decimalMark` is how their numbers are to be written. */
export async function xlsxSheets(source: Source, decimalMark: string): Promise<Sheet[]> {
  const bytes = await buffer(source());
  try {
    const workbook = new Workbook(await fromBufferPromise(bytes), decimalMark);
    await workbook.load();
    if (workbook.sheets.length === 0) throw unreadable();
    return workbook.sheets
      .slice(0, MOST.sheets)
      .map((sheet) => ({ rows: () => workbook.rows(sheet) }));
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}
