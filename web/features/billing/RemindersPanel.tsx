import { Select, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  type Reminders,
  reminderVariables,
  setReminders,
} from '../../../appliance/contract/payments.ts';
import { call } from '../../api/client.ts';
import { useChannels } from '../../api/directory.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { TemplateFields } from '../campaigns/TemplateFields.tsx';
import { FormPanel } from '../site/FormPanel.tsx';
import { showSaved } from './show-saved.ts';

const variables = reminderVariables.map((name) => `{{${name}}}`).join(', ');

export function RemindersPanel({ saved }: { saved: Reminders }) {
  const { t } = useTranslation(['payments', 'common']);
  const channels = useChannels().data?.channels.filter(
    ({ capabilities }) => capabilities.startsChats,
  );
  const form = useApiForm({
    schema: setReminders.body,
    initialValues: saved,
    submit: (body) => call(setReminders, { body }).then(showSaved),
  });
  const channel = channels?.find(({ id }) => id === form.values.whatsappId);
  const description = t('reminders.variables', {
    variables,
    interpolation: { skipOnVariables: true },
  });
  return (
    <FormPanel title={t('reminders.title')} hint={t('reminders.hint')} form={form}>
      <Select<number>
        label={t('reminders.channel')}
        placeholder={t('reminders.off')}
        data={channels?.map(({ id, name }) => ({ value: id, label: name }))}
        nothingFoundMessage={t('reminders.noChannels')}
        clearable
        clearButtonProps={{ 'aria-label': t('reminders.off') }}
        {...form.getInputProps('whatsappId')}
        onChange={(whatsappId) => form.setValues({ whatsappId, template: null })}
      />
      {channel &&
        (channel.capabilities.templates ? (
          <TemplateFields
            channelId={channel.id}
            description={description}
            value={form.values.template}
            error={form.errors['template']}
            onChange={(template) => form.setFieldValue('template', template)}
          />
        ) : (
          <Textarea
            label={t('reminders.message')}
            description={description}
            placeholder={t('reminders.usual')}
            autosize
            minRows={2}
            {...form.getInputProps('message')}
          />
        ))}
    </FormPanel>
  );
}
