import { NativeSelect, Switch, Text } from '@mantine/core';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { choices, type Setting } from '../../../appliance/contract/settings.ts';
import { formatMinutes } from './durations.ts';
import classes from './SettingRow.module.css';
import { useSaveSetting } from './use-settings.ts';

/** A setting with its explanation. A change is saved at once. */
export function SettingRow({ setting: { key, value: saved } }: { setting: Setting }) {
  const { t } = useTranslation('settings');
  const id = useId();
  const save = useSaveSetting(key);
  // The mutation's own state comes a moment late, and a switch would spring back meanwhile.
  const [chosen, setChosen] = useState<string>();
  const value = chosen ?? saved;
  function choose(next: string) {
    setChosen(next);
    save.mutate(next, { onSettled: () => setChosen(undefined) });
  }
  const options = {
    autoDistribution: choices.autoDistribution.map((mode) => ({
      value: mode,
      label: t(`distribution.${mode}`),
    })),
    returnToPending: choices.returnToPending.map((minutes) => ({
      value: minutes,
      label: minutes === 'disabled' ? t('never') : formatMinutes(Number(minutes)),
    })),
    maxOutOfHoursMessages: choices.maxOutOfHoursMessages.map((count) => ({
      value: count,
      label: t('times', { count: Number(count) }),
    })),
  };
  const data = Object.entries(options).find(([name]) => name === key)?.[1];
  const control = { id, 'aria-describedby': `${id}-hint` };

  return (
    <div className={classes.root} data-choice={data ? true : undefined}>
      <div>
        <Text component="label" htmlFor={id} size="sm" fw={500}>
          {t(`options.${key}.label`)}
        </Text>
        <Text id={`${id}-hint`} size="sm" c="dimmed">
          {t(`options.${key}.hint`)}
        </Text>
      </div>
      {data ? (
        <NativeSelect
          {...control}
          className={classes.choice}
          data={data}
          value={value}
          onChange={({ target }) => choose(target.value)}
        />
      ) : (
        <Switch
          {...control}
          size="md"
          checked={value === 'enabled'}
          onChange={({ target }) => choose(target.checked ? 'enabled' : 'disabled')}
        />
      )}
    </div>
  );
}
