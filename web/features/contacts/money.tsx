import { NumberInput, type NumberInputProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { contactLimits } from '../../../appliance/contract/contacts.ts';
import { useAccount } from '../../api/account.ts';
import { formatNumber } from '../../i18n/format.ts';

/** A company has no currency of its own, so only a Brazilian one's amounts get a sign. */
const useIsInReais = () => useAccount().tenant.country === 'BR';

const formats = new Map<string, Intl.NumberFormat>();

export function useMoney(): (cents: number) => string {
  const { language } = useTranslation().i18n;
  const isInReais = useIsInReais();
  const key = `${language} ${isInReais}`;
  const options = isInReais
    ? ({ style: 'currency', currency: 'BRL' } as const)
    : { minimumFractionDigits: 2 };
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, format);
  return (cents) => format.format(cents / 100);
}

/** What a `DealInput` holds. */
export type Amount = number | string;
export const amountOf = (cents: number): Amount => (cents ? cents / 100 : '');
export const centsOf = (amount: Amount) => Math.round(Number(amount) * 100);

export function DealInput(props: NumberInputProps) {
  const { t } = useTranslation('contacts');
  const decimalMark = formatNumber(0.5).charAt(1);
  return (
    <NumberInput
      label={t('fields.deal')}
      prefix={useIsInReais() ? 'R$ ' : undefined}
      decimalSeparator={decimalMark}
      // A typed "1.500" is a thousand and a half where the comma marks the cents.
      allowedDecimalSeparators={[decimalMark]}
      thousandSeparator={decimalMark === ',' ? '.' : ','}
      decimalScale={2}
      allowNegative={false}
      max={contactLimits.dealCents / 100}
      hideControls
      {...props}
    />
  );
}
