import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { form, ok } from './client.ts';
import { eventually } from './eventually.ts';

/** Sends a file, and waits for its import to end. */
export async function importFile(user, content, fields = {}) {
  const { id } = await ok(
    user.post('/contacts/import', form(fields, { name: 'lista.csv', content })),
  );
  return importEnded(user, id);
}

export const importEnded = (user, id) =>
  eventually(async () => {
    const state = await ok(user.get(`/contacts/imports/${id}`));
    return state.status !== 'running' && state;
  }, 'the import to end');

/** A workbook as Excel writes one: text is shared, and `{ value, format }` is a number with a format. */
export const workbook = (...sheets) => workbookWith({}, ...sheets);

/** The same, with the XML of some parts given by hand. */
export function workbookWith(parts, ...sheets) {
  const [strings, formats] = [[], []];
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  function cell(given, column, line) {
    const at = `r="${String.fromCharCode(65 + column)}${line}"`;
    if (given === null) return '';
    if (typeof given === 'string') return `<c ${at} t="s"><v>${strings.push(given) - 1}</v></c>`;
    const style = given.format ? formats.push(given.format) : 0;
    return `<c ${at} s="${style}"><v>${given.value ?? given}</v></c>`;
  }
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((given, column) => cell(given, column, index + 1)).join('')}</row>`;
  const all = (items, write) => items.map(write).join('');
  const part = (id, type, target) =>
    `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}.xml"/>`;

  const zip = new ZipFile();
  const add = (name, xml) => zip.addBuffer(Buffer.from(parts[name] ?? xml), `xl/${name}`);
  sheets.forEach((rows, n) =>
    add(
      `worksheets/sheet${n}.xml`,
      `<worksheet><sheetData>${all(rows, row)}</sheetData></worksheet>`,
    ),
  );
  add(
    'workbook.xml',
    `<workbook><sheets>${all(sheets, (_, n) => `<sheet name="P${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
  );
  add(
    '_rels/workbook.xml.rels',
    `<Relationships>${all(sheets, (_, n) => part(`s${n}`, 'worksheet', `worksheets/sheet${n}`))}
    ${part('a', 'sharedStrings', 'sharedStrings')}${part('b', 'styles', 'styles')}</Relationships>`,
  );
  add(
    'sharedStrings.xml',
    `<sst>${all(strings, (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
  );
  add(
    'styles.xml',
    `<styleSheet><numFmts>${all(formats, (code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${escaped(code)}"/>`)}</numFmts>
    <cellXfs><xf numFmtId="0"/>${all(formats, (_, n) => `<xf numFmtId="${164 + n}"/>`)}</cellXfs></styleSheet>`,
  );
  zip.end();
  return buffer(zip.outputStream);
}

/** An archive's files, by path. */
export async function unzip(bytes) {
  const zip = await fromBufferPromise(bytes);
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}
