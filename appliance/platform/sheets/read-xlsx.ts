import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fromFdPromise, type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '../../contract/errors.ts';
import { MB } from '../../contract/limits.ts';
import { randomToken } from '../secrets.ts';
import { BUILT_IN_FORMATS, showNumber } from './number-formats.ts';
import {
  ROW_LIMITS,
  tooLarge,
  unreadable,
  type SheetRow,
  type Sheets,
  type Source,
} from './sheet.ts';
import { TextTable } from './text-table.ts';
import { walk, type Attributes, type Visitor } from './xml-part.ts';

/** Unpacked. `text` is what a sheet's cells come to, since many can name one long text. */
const LARGEST = { sheet: 500 * MB, text: 200 * MB, part: 80 * MB, relations: 2 * MB };
/** The last three are Excel's own limits. */
const MOST = {
  parts: 5000,
  sheets: 10,
  codes: 1000,
  formats: 65_536,
  formatLength: 255,
  cellLength: 32_767,
};

/** XML cannot hold control characters, so Excel spells them as `_x000D_`. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

class Workbook {
  readonly sheets: Entry[] = [];
  /** The number format of each cell style. */
  readonly #formats: string[] = [];
  #startsIn1904 = false;

  constructor(
    private readonly zip: ZipFile,
    private readonly texts: TextTable,
    private readonly decimalMark: string,
  ) {}

  async #read(entry: Entry | undefined, visitor: Visitor, largest = LARGEST.part): Promise<void> {
    const pieces = entry && walk(this.zip, entry, largest, visitor);
    while (pieces && !(await pieces.next()).done);
  }

  async load(): Promise<void> {
    if (this.zip.entryCount > MOST.parts) throw tooLarge();
    const entries = new Map<string, Entry>();
    for await (const entry of this.zip.eachEntry())
      entries.set(entry.fileName.toLowerCase(), entry);
    // Each part that the workbook names, under its id and under its kind.
    const parts = new Map<string | undefined, Entry | undefined>();
    await this.#read(
      entries.get('xl/_rels/workbook.xml.rels'),
      {
        open(_, { Id = '', Type = '', Target = '' }) {
          const entry = entries.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
          parts.set(Id, entry).set(posix.basename(Type), entry);
        },
      },
      LARGEST.relations,
    );
    await this.#read(entries.get('xl/workbook.xml'), {
      open: (name, attributes) => {
        if (name === 'workbookPr')
          this.#startsIn1904 = /^(1|true)$/.test(attributes['date1904'] ?? '');
        const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
        const sheet =
          name === 'sheet' && (attributes['state'] ?? 'visible') === 'visible' && parts.get(id);
        if (sheet && this.sheets.length < MOST.sheets) this.sheets.push(sheet);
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
        if (this.#formats.length > MOST.formats) return;
        if (name === 'numFmt' && codes.size < MOST.codes)
          codes.set(numFmtId, formatCode.slice(0, MOST.formatLength));
        if (name === 'xf' && isCellStyle) this.#formats.push(codes.get(numFmtId) ?? '');
        isCellStyle ||= name === 'cellXfs';
      },
    });
  }

  #readStrings(entry: Entry | undefined): Promise<void> {
    let [whole, latest] = ['', ''];
    return this.#read(entry, {
      close: (name, text) => {
        if (name === 't') [whole, latest] = [(whole + latest).slice(0, MOST.cellLength), text];
        // A pronunciation guide, which is not part of the text.
        if (name === 'rPh') latest = '';
        if (name !== 'si') return;
        this.texts.add(unescaped((whole + latest).slice(0, MOST.cellLength)));
        [whole, latest] = ['', ''];
      },
    });
  }

  #show({ t = 'n', s = '0' }: Attributes, value: string): string {
    if (value === '') return '';
    if (t === 's') return this.texts.at(Number(value)) ?? '';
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
    let [value, column, rowLength, allLength] = ['', 0, 0, 0];
    const visitor: Visitor = {
      open(name, attributes) {
        if (name === 'row') {
          row = { line: Math.max(Number(attributes['r']) || 0, row.line + 1), cells: [] };
          [column, rowLength] = [0, 0];
        }
        if (name !== 'c') return;
        [cell, value] = [attributes, ''];
        const letters = attributes['r']?.match(/[A-Z]/g);
        column =
          letters?.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) ?? column + 1;
      },
      close: (name, text) => {
        if (name === 'v' || name === 't') value += text;
        const shown = name === 'c' ? this.#show(cell, value) : '';
        rowLength += shown.length;
        allLength += shown.length;
        const isBeyond = shown !== '' && column > ROW_LIMITS.cells;
        if (
          isBeyond ||
          Math.max(rowLength, value.length) > ROW_LIMITS.length ||
          allLength > LARGEST.text
        )
          throw tooLarge(row.line);
        if (shown) row.cells[column - 1] = shown;
        if (name === 'row' && row.cells.some((each) => each.trim()))
          ready.push({
            line: row.line,
            cells: Array.from(row.cells, (_, at) => row.cells[at] ?? ''),
          });
      },
    };
    const pieces = walk(this.zip, sheet, LARGEST.sheet, visitor);
    try {
      while (!(await pieces.next()).done) yield* ready.splice(0);
    } finally {
      await pieces.return();
    }
  }
}

async function openWorkbook(archive: FileHandle, texts: FileHandle, decimalMark: string) {
  try {
    const zip = await fromFdPromise(archive.fd, { autoClose: false });
    const workbook = new Workbook(zip, new TextTable(texts.fd), decimalMark);
    await workbook.load();
    if (workbook.sheets.length === 0) throw unreadable();
    return workbook;
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

/** It has no name, so not even a crash leaves it behind. */
async function scratchFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `balcao-sheet-${randomToken(12)}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** The sheets that are not hidden. `decimalMark` is how their numbers are to be written. */
export async function xlsxSheets(source: Source, decimalMark: string): Promise<Sheets> {
  // An archive is read out of order, and the store may not be a folder.
  const [archive, texts] = [await scratchFile(), await scratchFile()];
  const close = () => Promise.all([archive.close(), texts.close()]);
  try {
    await writeFile(archive, source());
    const workbook = await openWorkbook(archive, texts, decimalMark);
    return {
      sheets: workbook.sheets.map((sheet) => ({ rows: () => workbook.rows(sheet) })),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
