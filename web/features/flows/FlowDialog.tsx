import { Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { type Flow, FlowChanges, updateFlow } from '../../../appliance/contract/flows.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { UsageFields, usageOf } from './UsageFields.tsx';

export function FlowDialog({ flow, onClose }: { flow: Flow; onClose: () => void }) {
  const { t } = useTranslation('flows');
  const form = useApiForm({
    schema: FlowChanges,
    initialValues: {
      ...usageOf(flow),
      name: flow.name,
      description: flow.description,
      isActive: flow.isActive,
      testNumber: flow.testNumber ? `+${flow.testNumber}` : '',
    },
    async submit(body) {
      await call(updateFlow, { params: { id: flow.id }, body });
      await refreshList('flows');
      onClose();
    },
  });

  return (
    <FormDialog form={form} title={t('settings.title')} onClose={onClose}>
      <TextInput label={t('name')} data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('settings.description')} {...form.getInputProps('description')} />
      <UsageFields flowId={flow.id} form={form} />
      <TextInput
        type="tel"
        label={t('settings.testNumber')}
        description={t('settings.testNumberHint')}
        placeholder="(11) 91234-5678"
        {...form.getInputProps('testNumber')}
      />
      <Switch
        label={t('active')}
        description={t('settings.activeHint')}
        {...form.getInputProps('isActive', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
