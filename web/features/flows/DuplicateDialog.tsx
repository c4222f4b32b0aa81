import { TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { duplicateFlow, type Flow } from '../../../appliance/contract/flows.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { builderPath } from './queries.ts';

export function DuplicateDialog({ flow, onClose }: { flow: Flow; onClose: () => void }) {
  const { t } = useTranslation('flows');
  const navigate = useNavigate();
  const form = useApiForm({
    schema: duplicateFlow.body,
    initialValues: { name: t('copyOf', { name: flow.name }) as string },
    async submit(body) {
      const { id } = await call(duplicateFlow, { params: { id: flow.id }, body });
      await refreshList('flows');
      await navigate(builderPath(id));
    },
  });
  return (
    <FormDialog form={form} title={t('duplicate')} submitLabel={t('duplicate')} onClose={onClose}>
      <TextInput
        label={t('name')}
        description={t('duplicateHint')}
        data-autofocus
        {...form.getInputProps('name')}
      />
    </FormDialog>
  );
}
