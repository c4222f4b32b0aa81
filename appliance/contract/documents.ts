export type DocumentKind = 'cpf' | 'cnpj';

/** Modulo 11, with weights that rise from 2 at the right and start again after `heaviest`. A letter is worth its ASCII code less 48. */
function checkDigit(body: string, heaviest: number): number {
  let sum = 0;
  for (let place = 0; place < body.length; place++)
    sum += (body.charCodeAt(body.length - 1 - place) - 48) * (2 + (place % (heaviest - 1)));
  return sum % 11 < 2 ? 0 : 11 - (sum % 11);
}

/** A CPF or CNPJ as people type it, without its punctuation. Null unless its check digits are right. */
export function parseDocument(typed: string): { kind: DocumentKind; value: string } | null {
  const value = typed.replace(/[\s./-]/g, '').toUpperCase();
  const kind = /^\d{11}$/.test(value) ? 'cpf' : /^[\dA-Z]{12}\d\d$/.test(value) ? 'cnpj' : null;
  // One repeated digit passes the arithmetic, and is never issued.
  if (!kind || /^(.)\1+$/.test(value)) return null;
  const heaviest = kind === 'cpf' ? 11 : 9;
  const body = value.slice(0, -2);
  const withFirst = `${body}${checkDigit(body, heaviest)}`;
  return value === `${withFirst}${checkDigit(withFirst, heaviest)}` ? { kind, value } : null;
}

export const formatDocument = (value: string) =>
  value
    .replace(/^(\d{3})(\d{3})(\d{3})(\d\d)$/, '$1.$2.$3-$4')
    .replace(/^(\w\w)(\w{3})(\w{3})(\w{4})(\d\d)$/, '$1.$2.$3/$4-$5');
