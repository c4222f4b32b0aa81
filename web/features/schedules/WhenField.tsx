import { Button, Group } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../api/account.ts';
import { addDays, toWallClock } from '../../i18n/wall-clock.ts';
import { DateField } from '../../ui/DateField.tsx';

const HALF_AN_HOUR = 30 * 60_000;
const quickDates = ['soon', 'tomorrow', 'nextWeek'] as const;

function clockAt(quick: (typeof quickDates)[number], timeZone: string): string {
  if (quick === 'soon') return toWallClock(Date.now() + HALF_AN_HOUR, timeZone);
  return addDays(toWallClock(Date.now(), timeZone), quick === 'tomorrow' ? 1 : 7);
}

interface Props {
  input: GetInputPropsReturnType;
  onPick: (clock: string) => void;
}

/** A date and time on the company's clock. */
export function WhenField({ input, onPick }: Props) {
  const { t } = useTranslation('schedules');
  const { timeZone } = useAccount().tenant;
  const isElsewhere = Intl.DateTimeFormat().resolvedOptions().timeZone !== timeZone;
  return (
    <div>
      <DateField
        withTime
        label={t('when')}
        description={isElsewhere && t('zone', { zone: timeZone.replaceAll('_', ' ') })}
        {...input}
      />
      <Group gap={6} mt={6}>
        {quickDates.map((quick) => (
          <Button
            key={quick}
            variant="default"
            size="compact-xs"
            h={26}
            radius="xl"
            px="sm"
            onClick={() => onPick(clockAt(quick, timeZone))}
          >
            {t(`quick.${quick}`)}
          </Button>
        ))}
      </Group>
    </div>
  );
}
