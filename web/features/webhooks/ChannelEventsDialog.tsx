import { Button, Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ChannelWebhookInput,
  getChannelWebhook,
  setChannelWebhook,
  WebhookEvent,
  type ChannelWebhook,
} from '../../../appliance/contract/deliveries.ts';
import type { Named } from '../../../appliance/contract/fields.ts';
import { call } from '../../api/client.ts';
import { Fetched } from '../../ui/Fetched.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { SecretInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { DeliveryLogDialog } from './DeliveryLog.tsx';
import { TestUrlWarning } from './TestUrlWarning.tsx';

interface Props {
  channel: Named;
  onClose: () => void;
}

export function ChannelEventsDialog(props: Props) {
  const { t } = useTranslation('integrations');
  const { id, name } = props.channel;
  return (
    <Fetched
      title={t('webhook.title', { name })}
      id={id}
      fetch={(signal) => call(getChannelWebhook, { params: { id }, signal })}
      onClose={props.onClose}
    >
      {(saved) => <EventsForm {...props} saved={saved} />}
    </Fetched>
  );
}

function EventsForm({ channel: { id, name }, saved, onClose }: Props & { saved: ChannelWebhook }) {
  const { t } = useTranslation('integrations');
  const [showsLog, setShowsLog] = useState(false);
  const form = useApiForm({
    schema: ChannelWebhookInput,
    initialValues: { url: saved.url ?? '', events: saved.events, secret: '' },
    toBody: ({ url, events, secret }) => ({
      url: url.trim() || null,
      events,
      secret: secret || undefined,
    }),
    async submit(body) {
      await call(setChannelWebhook, { params: { id }, body });
      notifySuccess(t('webhook.saved'));
      onClose();
    },
  });
  if (showsLog)
    return (
      <DeliveryLogDialog of={{ whatsappId: id }} name={name} onClose={() => setShowsLog(false)} />
    );

  return (
    <FormDialog form={form} title={t('webhook.title', { name })} size="lg" onClose={onClose}>
      <Text size="sm">{t('webhook.description')}</Text>
      <TextInput
        type="url"
        placeholder="https://"
        label={t('urls.webhook.label')}
        description={t('urls.webhook.hint')}
        data-autofocus
        {...form.getInputProps('url')}
      />
      <TestUrlWarning url={form.values.url} />
      <SecretInput
        label={t('fields.secret.label')}
        description={t('fields.secret.hint')}
        autoComplete="new-password"
        placeholder={saved.hasSecret ? t('secretKept') : undefined}
        {...form.getInputProps('secret')}
      />
      <Checkbox.Group label={t('webhook.events')} {...form.getInputProps('events')}>
        <Stack gap="xs" mt={6}>
          {WebhookEvent.options.map((event) => (
            <Checkbox key={event} value={event} label={t(`webhook.names.${event}`)} />
          ))}
        </Stack>
      </Checkbox.Group>
      {saved.url && (
        <Button variant="default" mr="auto" onClick={() => setShowsLog(true)}>
          {t('deliveries.action')}
        </Button>
      )}
    </FormDialog>
  );
}
