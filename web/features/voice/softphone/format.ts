import { formatPhone } from '../../../i18n/phone.ts';

/** An extension has no country. */
export const formatCalled = (number: string) => (number.length > 6 ? formatPhone(number) : number);

export function formatElapsed(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
