import { Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { NewTask, type Task, taskPriorities } from '../../../appliance/contract/tasks.ts';
import { useAccount } from '../../api/account.ts';
import { DateField } from '../../ui/DateField.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { useUserOptions } from '../users/use-user-options.ts';
import { saveTask } from './actions.ts';

interface Props {
  /** Left out to create one. */
  task?: Task;
  canAssign: boolean;
  onClose: () => void;
}

export function TaskDialog({ task, canAssign, onClose }: Props) {
  const { t } = useTranslation(['tasks', 'common']);
  const { userId, tenant } = useAccount();
  const owners = useUserOptions(task && [task.owner]);
  const form = useApiForm({
    schema: NewTask,
    initialValues: {
      name: task?.name ?? '',
      description: task?.description ?? '',
      // Sweden writes dates the way that the field and the server take them.
      limitDate:
        task?.limitDate ?? new Date().toLocaleDateString('sv-SE', { timeZone: tenant.timeZone }),
      priority: task?.priority ?? 'medium',
      ownerId: task?.owner.id ?? userId,
    },
    submit: (body) => saveTask(task, body).then(onClose),
  });

  return (
    <FormDialog form={form} title={t(task ? 'edit' : 'new')} onClose={onClose}>
      <TextInput
        label={t('common:name')}
        placeholder={t('namePlaceholder')}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <Textarea
        label={t('details')}
        autosize
        minRows={3}
        maxRows={10}
        {...form.getInputProps('description')}
      />
      <SimpleGrid cols={2}>
        <DateField label={t('limitDate')} {...form.getInputProps('limitDate')} />
        <Select
          label={t('priority')}
          data={taskPriorities.map((value) => ({ value, label: t(`priorities.${value}`) }))}
          allowDeselect={false}
          {...form.getInputProps('priority')}
        />
      </SimpleGrid>
      {canAssign && (
        <Select
          label={t('owner')}
          data={owners}
          searchable
          allowDeselect={false}
          nothingFoundMessage={t('common:nothingFound')}
          {...form.getInputProps('ownerId')}
        />
      )}
    </FormDialog>
  );
}
