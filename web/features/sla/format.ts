import { t } from 'i18next';

/** Business time is never said in days, whose length depends on the hours. */
export function formatBusinessMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [
    hours > 0 && t('desk:waiting.hours', { amount: hours }),
    (minutes > 0 || hours === 0) && t('desk:waiting.minutes', { amount: minutes }),
  ]
    .filter(Boolean)
    .join(' ');
}
