import { formatPhone } from '../../../i18n/phone.ts';

/** An extension has no country. */
export const formatCalled = (number: string) => (number.length > 6 ? formatPhone(number) : number);
