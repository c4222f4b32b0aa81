import { VisuallyHidden } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import pill from '../../ui/time-pill.module.css';
import { inLargestUnit, useMinutesSince } from './minutes.ts';

/** In minutes. */
const LONG_WAIT = 15;

/** How long a customer has waited for an answer, from the first whole minute. */
export function Waiting({ since }: { since: string }) {
  const { t } = useTranslation('desk');
  const minutes = useMinutesSince(since);
  if (minutes < 1) return null;
  const [unit, amount] = inLargestUnit(minutes);
  return (
    <span
      className={pill.root}
      data-state={minutes >= LONG_WAIT ? 'near' : undefined}
      title={t('waiting.hint')}
    >
      <IconClock size={12} aria-hidden />
      <VisuallyHidden>{t('waiting.label')} </VisuallyHidden>
      {t(`waiting.${unit}`, { amount })}
    </span>
  );
}
