import { pipeline, PassThrough, Readable } from 'node:stream';
import type { ResponseToolkit } from '@hapi/hapi';
import { sendDownload } from '../http/send-file.ts';

/** A `moment` counts days from 1900, and a `duration` is in days too. */
const FORMATS = {
  text: '@',
  number: '#,##0',
  decimal: '#,##0.00',
  percent: '0.00%',
  duration: '[h]:mm:ss',
  moment: 'dd/mm/yyyy hh:mm',
};
export type CellFormat = keyof typeof FORMATS;

export interface SheetColumn {
  title: string;
  format: CellFormat;
  /** In characters. */
  width: number;
}
type Cell = string | number | null;

const LONGEST_CELL = 32_767;
const FIRST_OWN_FORMAT = 164;
const HEADER_STYLE = 1;
const styleOf = (format: CellFormat) => HEADER_STYLE + 1 + Object.keys(FORMATS).indexOf(format);

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** XML has no way to hold most control characters, and `_x0041_` would be read as an escape. */
const escaped = (text: string) =>
  text
    .slice(0, LONGEST_CELL)
    .toWellFormed()
    .replace(/[^\t\n\r -\ufffd]/g, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Text is stored as text, which no spreadsheet runs, whatever it starts with. */
function cellXml(cell: Cell, style: number): string {
  if (cell === null || cell === '') return '<c/>';
  if (typeof cell === 'number') return `<c s="${style}"><v>${cell}</v></c>`;
  return `<c s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
}

async function* sheetXml(columns: SheetColumn[], pages: AsyncIterable<Cell[][]>) {
  const widths = columns.map(
    ({ width }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `${PROLOG}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>`;

  let line = 0;
  const rowXml = (cells: Cell[], styles: number[]) =>
    `<row r="${++line}">${cells.map((cell, index) => cellXml(cell, styles[index] ?? 0)).join('')}</row>`;
  yield rowXml(
    columns.map(({ title }) => title),
    columns.map(() => HEADER_STYLE),
  );
  const styles = columns.map(({ format }) => styleOf(format));
  for await (const rows of pages) yield rows.map((cells) => rowXml(cells, styles)).join('');
  yield '</sheetData></worksheet>';
}

function stylesXml(): string {
  const codes = Object.values(FORMATS);
  const formats = codes.map(
    (code, index) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + index}" formatCode="${code}"/>`,
  );
  const style = (format: number, font = 0) =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  const styles = [
    style(0),
    style(0, 1),
    ...codes.map((_, index) => style(FIRST_OWN_FORMAT + index)),
  ];
  const font = '<sz val="11"/><name val="Calibri"/></font>';
  const fill = (pattern: string) => `<fill><patternFill patternType="${pattern}"/></fill>`;
  return `<styleSheet xmlns="${MAIN}"><numFmts count="${formats.length}">${formats.join('')}</numFmts><fonts count="2"><font>${font}<font><b/>${font}</fonts><fills count="2">${fill('none')}${fill('gray125')}</fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="${styles.length}">${styles.join('')}</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;
}

const relationsXml = (targets: Record<string, string>) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

function fixedParts(title: string): Record<string, string> {
  const part = (path: string, type: string) =>
    `<Override PartName="/xl/${path}.xml" ContentType="${TYPE}.${type}+xml"/>`;
  const sheetName = escaped(title.replace(/[\\/?*[\]:']/g, ' ').slice(0, 31));
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${part('workbook', 'sheet.main')}${part('styles', 'styles')}${part('worksheets/sheet1', 'worksheet')}</Types>`,
    '_rels/.rels': relationsXml({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${sheetName}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': stylesXml(),
  };
}

/** A workbook of one sheet. Pages are asked for only as fast as the client reads. */
export async function sendXlsx(
  h: ResponseToolkit,
  name: string,
  sheet: { title: string; columns: SheetColumn[]; pages: AsyncIterable<Cell[][]> },
) {
  const zip = new (await import('yazl')).ZipFile();
  for (const [path, xml] of Object.entries(fixedParts(sheet.title)))
    zip.addBuffer(Buffer.from(PROLOG + xml), path);
  const rows = Readable.from(sheetXml(sheet.columns, sheet.pages), { objectMode: false });
  zip.addReadStream(rows, 'xl/worksheets/sheet1.xml');
  zip.end();

  // yazl passes on neither a failure of the rows nor the end of the download.
  const body = pipeline(zip.outputStream, new PassThrough(), () => rows.destroy());
  rows.on('error', (error) => body.destroy(error));
  return sendDownload(h, name, `${TYPE}.sheet`, body);
}
