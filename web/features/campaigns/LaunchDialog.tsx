import { Alert, Group, Radio, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Campaign,
  checkCampaign,
  scheduleCampaign,
} from '../../../appliance/contract/campaigns.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatNumber } from '../../i18n/format.ts';
import { fromWallClock, toWallClock } from '../../i18n/wall-clock.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { WhenField } from '../schedules/WhenField.tsx';
import classes from './campaigns.module.css';
import { ProblemText } from './parts.tsx';
import { useBudgets } from './queries.ts';
import { RulesSummary } from './RulesDialog.tsx';

/** In the largest unit that still gives a whole idea of it. */
export function formatSpan(seconds: number): string {
  const minutes = Math.max(Math.ceil(seconds / 60), 1);
  const [amount, unit] =
    minutes < 120
      ? [minutes, 'minute']
      : minutes < 48 * 60
        ? [minutes / 60, 'hour']
        : [minutes / 1440, 'day'];
  return formatNumber(Math.round(amount), { style: 'unit', unit, unitDisplay: 'long' });
}

export function LaunchDialog({ campaign, onClose }: { campaign: Campaign; onClose: () => void }) {
  const { t } = useTranslation('campaigns');
  const { timeZone } = useAccount().tenant;
  const [openedAt] = useState(Date.now);
  const params = { id: campaign.id };
  const budget = useBudgets().data?.budgets.find(
    ({ channel }) => channel.id === campaign.channel.id,
  );
  const form = useApiForm({
    schema: scheduleCampaign.body,
    initialValues: {
      when: Date.parse(campaign.startAt) > openedAt ? 'date' : 'soonest',
      startAt: toWallClock(campaign.startAt, timeZone),
    },
    toBody: ({ when, startAt }) => ({
      startAt: when === 'soonest' ? when : fromWallClock(startAt, timeZone),
    }),
    async submit(body) {
      await call(scheduleCampaign, { params, body });
      await refreshList('campaigns');
      onClose();
    },
  });
  const isDated = form.values.when === 'date';
  const startAt =
    (isDated && fromWallClock(form.values.startAt, timeZone)) || new Date(openedAt).toISOString();
  const check = useQuery({
    // Only a reply window makes the date matter.
    queryKey: ['campaign-check', campaign.id, campaign.template ? null : startAt],
    queryFn: ({ signal }) =>
      call(checkCampaign, { params, query: { startAt }, signal, timeout: timings.send }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <FormDialog
      form={form}
      size="lg"
      title={t('launch.title')}
      submitLabel={t('launch.submit')}
      onClose={onClose}
    >
      <Radio.Group label={t('launch.when')} {...form.getInputProps('when')}>
        <Group mt={4}>
          <Radio value="soonest" label={t('launch.soonest')} />
          <Radio value="date" label={t('launch.date')} />
        </Group>
      </Radio.Group>
      {isDated && (
        <WhenField
          input={form.getInputProps('startAt')}
          onPick={(clock) => form.setFieldValue('startAt', clock)}
        />
      )}
      <Loaded query={check} skeleton={[48]}>
        {(forecast) => <Forecast {...forecast} delaySeconds={campaign.delaySeconds} />}
      </Loaded>
      {budget && <RulesSummary budget={budget} />}
      <Alert
        role="note"
        color="yellow"
        p="sm"
        title={t('launch.warningTitle')}
        icon={<IconAlertTriangle size={18} aria-hidden />}
      >
        {t('launch.warning')}{' '}
        {budget?.optOutWords[0] &&
          t('launch.optOut', { word: budget.optOutWords[0].toUpperCase() })}
      </Alert>
    </FormDialog>
  );
}

function Forecast(props: Reply<typeof checkCampaign> & { delaySeconds: number }) {
  const { ready, failing, recipients, delaySeconds } = props;
  const { t } = useTranslation('campaigns');
  return (
    <div>
      <Text size="sm">
        <b>{t('launch.ready', { count: ready, shown: formatNumber(ready) })}</b>{' '}
        {ready > 1 && t('launch.span', { span: formatSpan((ready - 1) * delaySeconds) })}
      </Text>
      {failing > 0 && (
        <>
          <Text size="sm" fw={600} mt="xs" c="var(--mantine-color-error)">
            {t('launch.failing', { count: failing, shown: formatNumber(failing) })}
          </Text>
          <ul className={classes.failing} tabIndex={0} aria-label={t('launch.failingList')}>
            {recipients.map(({ id, contact, problem }) => (
              <li key={id}>
                <Text size="sm">
                  <bdi>{contact.name}</bdi>
                </Text>
                <ProblemText problem={problem} />
              </li>
            ))}
            {failing > recipients.length && <li>…</li>}
          </ul>
        </>
      )}
    </div>
  );
}
