import { MultiSelect, Switch } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import type { Flow } from '../../../appliance/contract/flows.ts';
import { optionsOf } from '../../ui/options.ts';
import { useChannelList, useFlows } from './queries.ts';

export const usageOf = ({ whatsappIds, availableForTransfer, availableInCrm }: Flow) => ({
  whatsappIds,
  availableForTransfer,
  availableInCrm,
});

interface Props {
  flowId: number;
  form: Pick<UseFormReturnType<ReturnType<typeof usageOf>>, 'values' | 'getInputProps'>;
}

/** Where a flow is used. */
export function UsageFields({ flowId, form }: Props) {
  const { t } = useTranslation('flows');
  const channels = useChannelList();
  const displaced = useFlows().data?.flows.find(
    ({ id, whatsappIds }) =>
      id !== flowId && whatsappIds.some((each) => form.values.whatsappIds.includes(each)),
  );
  return (
    <>
      <MultiSelect<number>
        label={t('usage.channels')}
        placeholder={form.values.whatsappIds.length === 0 ? t('usage.noChannel') : undefined}
        description={
          displaced ? t('usage.displaces', { name: displaced.name }) : t('usage.channelsHint')
        }
        data={optionsOf(channels)}
        hidePickedOptions
        {...form.getInputProps('whatsappIds')}
      />
      <Switch
        label={t('usage.transfer')}
        description={t('usage.transferHint')}
        {...form.getInputProps('availableForTransfer', { type: 'checkbox' })}
      />
      <Switch
        label={t('usage.crm')}
        description={t('usage.crmHint')}
        {...form.getInputProps('availableInCrm', { type: 'checkbox' })}
      />
    </>
  );
}
