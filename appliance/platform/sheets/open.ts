import { Refusal } from '../../contract/errors.ts';
import type { FileStore } from '../files/store.ts';
import type { Sheets } from './sheet.ts';

/** The ways to read a stored spreadsheet, by its content and never by its name. */
export async function openSheets(
  store: FileStore,
  key: string,
  decimalMark: string,
): Promise<Sheets> {
  async function* source(): AsyncGenerator<Buffer> {
    const content = await store.read(key);
    if (!content) throw new Refusal('ERR_NO_FILE_FOUND');
    yield* content;
  }
  const first = source();
  const { value: head } = (await first.next()) as { value?: Buffer };
  await first.return(undefined);
  if (!head) return { sheets: [] };
  // Many servers never import a file, so the readers are loaded when one does.
  return head.subarray(0, 4).toString('hex') === '504b0304'
    ? (await import('./read-xlsx.ts')).xlsxSheets(source, decimalMark)
    : { sheets: await (await import('./read-csv.ts')).csvSheets(source, head) };
}
