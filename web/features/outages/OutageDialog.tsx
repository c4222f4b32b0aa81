import { Select, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createOutage,
  NewOutage,
  type Outage,
  updateOutage,
} from '../../../appliance/contract/outages.ts';
import { call } from '../../api/client.ts';
import { useQueues, useUserChannels } from '../../api/directory.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { WordingField } from '../settings/WordingField.tsx';

export function OutageDialog({ outage, onClose }: { outage?: Outage; onClose: () => void }) {
  const { t } = useTranslation(['outages', 'common']);
  const channels = useUserChannels().data?.channels.filter(({ status }) => status !== 'archived');
  const queues = useQueues().data?.queues;
  const form = useApiForm({
    schema: NewOutage,
    initialValues: {
      title: outage?.title ?? '',
      message: outage?.message ?? '',
      whatsappId: null,
      queueId: null,
    },
    async submit(body) {
      await (outage
        ? call(updateOutage, { params: { id: outage.id }, body })
        : call(createOutage, { body }));
      await refreshList('outages');
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      title={t(outage ? 'edit' : 'new')}
      submitLabel={outage ? undefined : t('post')}
      onClose={onClose}
    >
      <TextInput
        label={t('name')}
        description={t('nameHint')}
        placeholder={t('namePlaceholder')}
        data-autofocus
        {...form.getInputProps('title')}
      />
      <WordingField
        label={t('message')}
        description={t('messageHint')}
        placeholder={t('messagePlaceholder')}
        minRows={3}
        {...form.getInputProps('message')}
      />
      {!outage && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Select
            label={t('channel')}
            placeholder={t('anyChannel')}
            data={optionsOf(channels)}
            clearable
            {...form.getInputProps('whatsappId')}
          />
          <Select
            label={t('queue')}
            placeholder={t('anyQueue')}
            data={optionsOf(queues)}
            clearable
            {...form.getInputProps('queueId')}
          />
        </SimpleGrid>
      )}
    </FormDialog>
  );
}
