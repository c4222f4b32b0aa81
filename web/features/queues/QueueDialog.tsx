import { NativeSelect, Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { NewQueue, type Queue } from '../../../appliance/contract/queues.ts';
import { Distribution } from '../../../appliance/contract/settings.ts';
import { useQueues } from '../../api/directory.ts';
import { ColorField, freeColor } from '../../ui/ColorField.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { TargetFields, targetValues } from '../sla/TargetFields.tsx';
import { RoutingFields, routingValues } from './RoutingFields.tsx';
import { saveQueue } from './actions.ts';

interface Props {
  /** Left out to create one. */
  queue?: Queue;
  onClose: () => void;
}

export function QueueDialog({ queue, onClose }: Props) {
  const { t } = useTranslation(['queues', 'common', 'settings']);
  const others = useQueues().data?.queues;
  const form = useApiForm({
    schema: NewQueue,
    initialValues: {
      name: queue?.name ?? '',
      color: queue?.color ?? freeColor(others),
      isActive: queue?.isActive ?? true,
      distribution: queue?.distribution ?? '',
      ...routingValues(queue),
      ...targetValues(queue),
    },
    toBody: (values) => ({
      ...values,
      distribution: Distribution.safeParse(values.distribution).data ?? null,
      fallbackQueueId: values.fallbackQueueId || null,
      integrationId: values.integrationId || null,
    }),
    submit: (body) => saveQueue(queue, body).then(onClose),
  });

  return (
    <FormDialog form={form} title={t(queue ? 'edit' : 'new')} size="lg" onClose={onClose}>
      <TextInput
        label={t('common:name')}
        placeholder={t('namePlaceholder')}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <ColorField {...form.getInputProps('color')} />
      <NativeSelect
        label={t('settings:options.autoDistribution.label')}
        description={t('settings:options.autoDistribution.hint')}
        data={[
          { value: '', label: t('asCompany') },
          ...Distribution.options.map((value) => ({
            value,
            label: t(`settings:distribution.${value}`),
          })),
        ]}
        {...form.getInputProps('distribution')}
      />
      {queue && (
        <Switch
          label={t('active')}
          description={t('activeHint')}
          {...form.getInputProps('isActive', { type: 'checkbox' })}
        />
      )}
      <TargetFields queue={queue} bind={form.getInputProps} />
      <RoutingFields queue={queue} values={form.values} bind={form.getInputProps} />
    </FormDialog>
  );
}
