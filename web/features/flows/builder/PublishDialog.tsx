import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  type Flow,
  FlowChanges,
  publishFlow,
  updateFlow,
} from '../../../../appliance/contract/flows.ts';
import { call } from '../../../api/client.ts';
import { refreshList } from '../../../api/lists.ts';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { notifySuccess } from '../../../ui/notify.ts';
import { useApiForm } from '../../../ui/use-api-form.ts';
import { UsageFields, usageOf } from '../UsageFields.tsx';
import { useBench } from './context.ts';

interface Props {
  flow: Flow;
  save: () => Promise<number>;
  onClose: () => void;
}

export function PublishDialog({ flow, save, onClose }: Props) {
  const { t } = useTranslation('flows');
  const { recheck } = useBench();
  const params = { id: flow.id };
  const form = useApiForm({
    schema: FlowChanges,
    initialValues: usageOf(flow),
    async submit(usage) {
      await call(publishFlow, { params, body: { revision: await save() } }).finally(recheck);
      await call(updateFlow, { params, body: { ...usage, isActive: true } });
      await refreshList('flows');
      notifySuccess(t('publish.done'));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t('publish.title')}
      submitLabel={t('publish.action')}
      onClose={onClose}
    >
      <Text size="sm">
        {t(flow.version ? 'publish.again' : 'publish.first')}{' '}
        {!flow.isActive && t('publish.activates')}
      </Text>
      <UsageFields flowId={flow.id} form={form} />
    </FormDialog>
  );
}
