import { contactLimits } from '../../contract/contacts.ts';
import { parseDocument } from '../../contract/documents.ts';
import { Email } from '../../contract/fields.ts';
import { foldLine } from '../../contract/folding.ts';
import type { ImportFault } from '../../contract/imports.ts';
import { unguarded } from '../../platform/sheets/write-csv.ts';
import { readTypedPhone } from '../contacts/phones.ts';

/** Refuses a row. It is no `Error`, since a file may have a hundred thousand and a stack costs time. */
export class Fault {
  constructor(
    readonly fault: ImportFault,
    readonly value = '',
  ) {}
}

/** What is left where a character was lost, UTF-8 that was once read as Windows-1252, and control codes. */
const DAMAGED = /\ufffd|ï¿½|Ã[\u0080-\u00bf‡ƒ•‰Š“”š]|â€|(?![\t\n\v])\p{Cc}/u;
const FORMULA_ERROR =
  /^#(N\/[AD]|REF!|VAL(UE|OR)!|¡VALOR!|DIV\/0!|NAME\?|NOME\?|NUM!|NÚM!|#{3,})$/i;

/** A cell's text, without what spreadsheets put around it. */
export function readCell(cell: string): string {
  const text = unguarded(
    cell
      .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060]/g, '')
      .replaceAll('\0', '\ufffd')
      .trim(),
  )
    .replace(/^="(.*)"$/, '$1')
    .normalize()
    .toWellFormed();
  // A word in capitals may end in Ã before a quotation mark or a fixed space, as "IRMÃ" does.
  if (DAMAGED.test(text.replace(/(?<=\p{Lu})Ã[\u00a0”]/gu, '')))
    throw new Fault('damaged-text', text);
  if (FORMULA_ERROR.test(text)) throw new Fault('formula-error', text);
  return text;
}

/** Digits that a spreadsheet took for a quantity. In scientific form they are kept only if all are still there. */
function asDigits(text: string): string {
  const [, whole, decimals = '', power] = /^(\d)(?:[.,](\d+))?E\+?(\d+)$/i.exec(text) ?? [];
  if (whole && (decimals.length < Number(power) || /[1-9]/.test(decimals.slice(Number(power)))))
    throw new Fault('rounded-number', text);
  if (whole) return whole + decimals.slice(0, Number(power));
  const bare = text.replace(/^'/, '').replace(/^([\d.,]{9,})[.,]00?$/, '$1');
  return /^\d{1,3}(,\d{3})+$/.test(bare) ? bare.replaceAll(',', '') : bare;
}

export function readPhone(text: string, areaCode: string, country: string): string {
  if (!text) throw new Fault('no-number');
  const typed = asDigits(text)
    .replace(/@(s\.whatsapp\.net|c\.us)$/, '')
    .replace(/\s+/g, ' ');
  const isLocal = /^\d{8,9}$/.test(typed.replace(/[\s.-]/g, ''));
  // Read as it stands, a local number could pass for a short foreign one.
  if (isLocal && !areaCode && country === 'BR') throw new Fault('no-area-code', text);
  const number = readTypedPhone(isLocal ? areaCode + typed : typed, country);
  if (!number) throw new Fault('number', text);
  return number;
}

export function readEmail(text: string): string {
  const email = Email.safeParse(text).data;
  if (!email) throw new Fault('email', text);
  return email;
}

/** A spreadsheet drops leading zeros. The check digits prove whether putting them back is right. */
export function readDocument(text: string): string {
  const typed = asDigits(text);
  const forms = /^\d{9,13}$/.test(typed)
    ? [typed.padStart(11, '0'), typed.padStart(14, '0')]
    : [typed];
  const document = forms.map(parseDocument).find(Boolean);
  if (!document) throw new Fault('document', text);
  return document.value;
}

/** "1.234" is a thousand in Brazil and about one elsewhere, so it needs its cents or an R$. */
export function readCents(text: string): number {
  const amount = text.normalize('NFKC').replace(/^R?\$|\s/gi, '');
  const [, whole = '', cents = ''] =
    /^(\d+)(?:[.,](\d\d?))?$/.exec(amount) ??
    /^(\d{1,3}(?:\.\d{3})+)(?:,(\d\d?))?$/.exec(amount) ??
    /^(\d{1,3}(?:,\d{3})+)(?:\.(\d\d?))?$/.exec(amount) ??
    [];
  const isAmbiguous = /^\d+[.,]\d{3}$/.test(amount) && !/^R\$[^,]*$/i.test(text);
  const value = Number(whole.replace(/\D/g, '') + cents.padEnd(2, '0'));
  if (!whole || isAmbiguous || value > contactLimits.dealCents) throw new Fault('deal', text);
  return value;
}

export function readFlag(text: string): boolean {
  if (/^(sim|s|si|yes|y|x|1|true|verdadeiro|verdadero)$/.test(foldLine(text))) return true;
  if (/^(nao|n|no|0|false|falso)$/.test(foldLine(text))) return false;
  throw new Fault('flag', text);
}
