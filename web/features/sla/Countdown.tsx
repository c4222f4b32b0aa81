import { VisuallyHidden } from '@mantine/core';
import { IconAlarm, IconHourglassHigh } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Deadline } from '../../../appliance/contract/sla.ts';
import { formatDateTime } from '../../i18n/format.ts';
import pill from '../../ui/time-pill.module.css';
import { inLargestUnit, useMinutesSince } from '../desk/minutes.ts';
import classes from './Countdown.module.css';

/** The time left until a ticket's deadline, or since it. With `isWordy` it says what is due. */
export function Countdown({ sla, isWordy }: { sla: Deadline; isWordy?: boolean }) {
  const { t } = useTranslation('desk');
  const since = useMinutesSince(sla.dueAt);
  const isLate = sla.state === 'missed' || since >= 0;
  const [unit, amount] = inLargestUnit(Math.max(isLate ? since : -since, 1));
  const time = t(`waiting.${unit}`, { amount });
  const sentence = t(`sla.${sla.goal}.${isLate ? 'late' : 'left'}`, { time });
  const Icon = isLate ? IconAlarm : IconHourglassHigh;
  return (
    <span
      className={`${pill.root} ${classes.root}`}
      data-state={isLate ? 'missed' : sla.state}
      title={`${sentence} (${formatDateTime(sla.dueAt)})`}
    >
      <Icon size={12} aria-hidden />
      <span aria-hidden className={isWordy ? classes.brief : undefined}>
        {isLate && '−'}
        {time}
      </span>
      {isWordy && (
        <span aria-hidden className={classes.wordy}>
          {sentence}
        </span>
      )}
      <VisuallyHidden>{sentence}</VisuallyHidden>
    </span>
  );
}
