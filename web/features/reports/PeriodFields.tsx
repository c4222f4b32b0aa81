import { Select } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Days } from '../../../appliance/contract/reports.ts';
import { DateField } from '../../ui/DateField.tsx';
import { isWholeDay, type Preset, presetsOf } from './periods.ts';
import classes from './reports.module.css';

interface Props {
  today: string;
  /** Undefined is all time. */
  days: Days | undefined;
  allowsAllTime?: boolean;
  onChange: (days: Record<keyof Days, string | null>) => void;
}

export function PeriodFields({ today, days, allowsAllTime, onChange }: Props) {
  const { t } = useTranslation('reports');
  // What is being typed, until it makes a period.
  const [draft, setDraft] = useState<Days | null>(null);
  const presets = presetsOf(today);
  const names = Object.keys(presets) as Preset[];
  const preset = days
    ? names.find(
        (name) =>
          presets[name].startDate === days.startDate && presets[name].endDate === days.endDate,
      )
    : 'allTime';
  const shown = draft ?? days ?? { startDate: '', endDate: '' };
  const isWhole = ({ startDate, endDate }: Days) => isWholeDay(startDate) && isWholeDay(endDate);

  function type(changes: Partial<Days>) {
    const typed = { ...shown, endDate: shown.endDate || (days ? '' : today), ...changes };
    const isPeriod = isWhole(typed) && typed.startDate <= typed.endDate;
    setDraft(isPeriod ? null : typed);
    if (isPeriod) onChange(typed);
  }

  return (
    <>
      <Select<Preset | 'allTime'>
        className={classes.preset}
        label={t('period.title')}
        placeholder={t('period.custom')}
        data={[...(allowsAllTime ? (['allTime'] as const) : []), ...names].map((value) => ({
          value,
          label: t(`period.${value}`),
        }))}
        value={preset ?? null}
        allowDeselect={false}
        maxDropdownHeight={340}
        onChange={(name) => {
          setDraft(null);
          onChange(name && name !== 'allTime' ? presets[name] : { startDate: null, endDate: null });
        }}
      />
      <DateField
        label={t('period.from')}
        value={shown.startDate}
        onChange={({ target }) => type({ startDate: target.value })}
      />
      <DateField
        label={t('period.to')}
        value={shown.endDate}
        error={draft && isWhole(draft) && t('period.backwards')}
        onChange={({ target }) => type({ endDate: target.value })}
      />
    </>
  );
}
