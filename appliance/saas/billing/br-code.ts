import { parseDocument } from '../../contract/documents.ts';

/** CRC-16/CCITT-FALSE, as four hex digits. */
export function checksumOf(text: string): string {
  let crc = 0xffff;
  for (const byte of Buffer.from(text)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

const field = (id: string, value: string) => id + String(value.length).padStart(2, '0') + value;

/** A length counts bytes, so only ASCII may stay. */
export const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[^ -~]/g, '')
    .trim();

interface Transfer {
  pixKey: string;
  receiver: string;
  city: string;
  cents?: number;
  /** Up to 25 letters and digits, which the receiver's statement shows. */
  txid?: string;
}

/** A static Pix code, in the Central Bank's BR Code format. */
export function brCode({ pixKey, receiver, city, cents, txid = '***' }: Transfer): string {
  const text = [
    field('00', '01'),
    field('26', field('00', 'br.gov.bcb.pix') + field('01', pixKey)),
    field('52', '0000'),
    field('53', '986'),
    cents === undefined ? '' : field('54', (cents / 100).toFixed(2)),
    field('58', 'BR'),
    field('59', plain(receiver)),
    field('60', plain(city)),
    field('62', field('05', txid)),
    '6304',
  ].join('');
  return text + checksumOf(text);
}

/** A key as people type it, in the form that banks know. Eleven digits are a CPF, so a phone needs its +55. */
export function parsePixKey(typed: string): string | null {
  const key = typed.toLowerCase();
  if (/^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(key)) return key;
  if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(key)) return key;
  const phone = key.replace(/[\s()-]/g, '');
  if (/^\+55\d{10,11}$/.test(phone)) return phone;
  return parseDocument(typed)?.value ?? null;
}
