import { Alert, Button, NativeSelect, Switch, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Named } from '../../../appliance/contract/fields.ts';
import {
  getTranscription,
  setTranscription,
  stopTranscription,
  TranscriptionInput,
  usualTranscriptionModels,
  type Transcription,
} from '../../../appliance/contract/transcription.ts';
import { call } from '../../api/client.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Fetched } from '../../ui/Fetched.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifyError, notifySuccess } from '../../ui/notify.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { Fault } from './Fault.tsx';

interface Props {
  channel: Named;
  onClose: () => void;
}

export function TranscriptionDialog({ channel: { id, name }, onClose }: Props) {
  const { t } = useTranslation('integrations');
  const title = t('transcription.title', { name });
  return (
    <Fetched
      {...{ title, id, onClose }}
      fetch={(signal) => call(getTranscription, { params: { id }, signal })}
    >
      {({ transcription }) => (
        <TranscriptionForm {...{ title, id, onClose }} saved={transcription} />
      )}
    </Fetched>
  );
}

function TranscriptionForm({
  title,
  id,
  saved,
  onClose,
}: {
  title: string;
  id: number;
  saved: Transcription | null;
  onClose: () => void;
}) {
  const { t } = useTranslation('integrations');
  const finish = (news: 'saved' | 'stopped') => {
    notifySuccess(t(`transcription.${news}`));
    onClose();
  };
  const stopping = useMutation({
    mutationFn: () => call(stopTranscription, { params: { id } }),
    onSuccess: () => finish('stopped'),
    onError: notifyError,
  });
  const form = useApiForm({
    schema: TranscriptionInput,
    initialValues: {
      provider: 'groq' as const,
      model: '',
      reply: false,
      groups: false,
      ...saved,
      url: saved?.url ?? '',
      apiKey: '',
    },
    toBody: ({ url, apiKey, ...rest }) => ({
      ...rest,
      url: url || undefined,
      apiKey: apiKey || undefined,
    }),
    submit: (body) => call(setTranscription, { params: { id }, body }).then(() => finish('saved')),
  });

  return (
    <FormDialog form={form} title={title} onClose={onClose}>
      <Text size="sm">{t('transcription.description')}</Text>
      {saved?.fault && (
        <Alert color="red" p="sm">
          <Fault fault={saved.fault} />
        </Alert>
      )}
      <NativeSelect
        label={t('transcription.provider')}
        data-autofocus
        data={TranscriptionInput.shape.provider.options.map((value) => ({
          value,
          label: t(`choices.${value}`),
        }))}
        {...form.getInputProps('provider')}
      />
      <SecretInput
        label={t('fields.apiKey.label')}
        autoComplete="new-password"
        placeholder={saved ? t('secretKept') : undefined}
        {...form.getInputProps('apiKey')}
      />
      <Switch
        label={t('transcription.reply')}
        {...form.getInputProps('reply', { type: 'checkbox' })}
      />
      <Switch
        label={t('transcription.groups')}
        {...form.getInputProps('groups', { type: 'checkbox' })}
      />
      <Disclosure label={t('sections.advanced')} isNeeded={'url' in form.errors}>
        <TextInput
          label={t('fields.model.label')}
          placeholder={usualTranscriptionModels[form.values.provider]}
          {...form.getInputProps('model')}
        />
        <TextInput
          type="url"
          label={t('urls.ai.label')}
          description={t('urls.ai.hint')}
          {...form.getInputProps('url')}
        />
      </Disclosure>
      {saved && (
        <Button
          variant="default"
          mr="auto"
          loading={stopping.isPending}
          onClick={() => stopping.mutate()}
        >
          {t('transcription.stop')}
        </Button>
      )}
    </FormDialog>
  );
}
