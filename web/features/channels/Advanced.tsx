import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Disclosure } from '../../ui/Disclosure.tsx';

export function Advanced(props: { isNeeded: boolean; children: ReactNode }) {
  const { t } = useTranslation('channels');
  return <Disclosure label={t('advanced')} {...props} />;
}
