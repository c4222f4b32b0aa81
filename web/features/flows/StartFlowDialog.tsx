import { Select, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { Named } from '../../../appliance/contract/fields.ts';
import { startFlow } from '../../../appliance/contract/flow-starts.ts';
import { call } from '../../api/client.ts';
import { useUserChannels } from '../../api/directory.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ChosenFlow, useOfferedFlows } from './use-offered.ts';

export function StartFlowDialog({ contact, onClose }: { contact: Named; onClose: () => void }) {
  const { t } = useTranslation('flows');
  const flows = useOfferedFlows()?.crm;
  const channels = useUserChannels().data?.channels.filter(({ status }) => status !== 'archived');
  const form = useApiForm({
    schema: ChosenFlow.extend({ whatsappId: z.number().nullable() }),
    initialValues: { chatFlowId: null as number | null, whatsappId: null as number | null },
    async submit({ chatFlowId, whatsappId }) {
      const body = { chatFlowId, whatsappId: whatsappId ?? undefined };
      await call(startFlow, { params: { id: contact.id }, body });
      notifySuccess(t('start.done', { name: contact.name }));
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={t('start.title')}
      submitLabel={t('start.submit')}
      onClose={onClose}
    >
      <Text size="sm">{t('start.text', { name: contact.name })}</Text>
      <Select<number>
        label={t('flow')}
        placeholder={t('chooseFlow')}
        data={optionsOf(flows)}
        description={flows?.length === 0 && t('start.none')}
        allowDeselect={false}
        data-autofocus
        {...form.getInputProps('chatFlowId')}
      />
      <Select<number>
        label={t('channel')}
        placeholder={t('start.defaultChannel')}
        data={optionsOf(channels)}
        {...form.getInputProps('whatsappId')}
      />
    </FormDialog>
  );
}
