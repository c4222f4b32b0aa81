import { Group, NativeSelect, NumberInput, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Queue } from '../../../appliance/contract/queues.ts';
import { SlaGoal, slaLimits } from '../../../appliance/contract/sla.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';

export const targetValues = (queue: Queue | undefined) => ({
  firstReplyMinutes: queue?.firstReplyMinutes ?? null,
  resolutionMinutes: queue?.resolutionMinutes ?? null,
});

type Values = ReturnType<typeof targetValues>;
type Bind = UseFormReturnType<Values>['getInputProps'];

export function TargetFields({ queue, bind }: { queue: Queue | undefined; bind: Bind }) {
  const { t } = useTranslation('sla');
  const isInUse = Object.values(targetValues(queue)).some(Boolean);
  const isRefused = SlaGoal.options.some((goal) => bind(`${goal}Minutes`).error);
  return (
    <Disclosure label={t('targets.title')} isNeeded={isInUse || isRefused}>
      <Text size="xs" c="dimmed">
        {t('targets.hint')}
      </Text>
      {SlaGoal.options.map((goal) => (
        <TargetField key={goal} goal={goal} bind={bind} />
      ))}
    </Disclosure>
  );
}

interface Binding {
  value: number | null;
  onChange: (minutes: number | null) => void;
  error?: string;
}

const UNITS = { minutes: 1, hours: 60 };
type Unit = keyof typeof UNITS;

/** The form holds minutes, whichever unit they are typed in. */
function TargetField({ goal, bind }: { goal: SlaGoal; bind: Bind }) {
  const { t } = useTranslation('sla');
  const { value: minutes, onChange, error } = bind(`${goal}Minutes`) as Binding;
  const isInHours = minutes === null ? goal === 'resolution' : minutes % UNITS.hours === 0;
  const [unit, setUnit] = useState<Unit>(isInHours ? 'hours' : 'minutes');
  const [amount, setAmount] = useState<number | string>(
    minutes === null ? '' : minutes / UNITS[unit],
  );

  function change(newAmount: number | string, newUnit: Unit) {
    setAmount(newAmount);
    setUnit(newUnit);
    onChange(newAmount === '' ? null : Number(newAmount) * UNITS[newUnit]);
  }

  const { min, max } = slaLimits.minutes;
  return (
    <NumberInput
      label={t(`targets.${goal}`)}
      placeholder={t('targets.none')}
      data-path={`${goal}Minutes`}
      allowDecimal={false}
      allowNegative={false}
      hideControls
      value={amount}
      onChange={(typed) => change(typed, unit)}
      error={error && t('targets.range', { min, max: max / UNITS.hours })}
      inputContainer={(input) => (
        <Group gap="xs" wrap="nowrap" align="flex-start" grow>
          {input}
          <NativeSelect
            aria-label={t('targets.unit', { goal: t(`goals.${goal}`) })}
            data={Object.keys(UNITS).map((name) => ({
              value: name,
              label: t(`targets.${name as Unit}`),
            }))}
            value={unit}
            onChange={(event) => change(amount, event.currentTarget.value as Unit)}
          />
        </Group>
      )}
    />
  );
}
