import { Alert, Group, Radio, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Campaign, testCampaign } from '../../../appliance/contract/campaigns.ts';
import type { Contact } from '../../../appliance/contract/contacts.ts';
import type { Reply } from '../../../appliance/contract/endpoint.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ContactPicker } from '../desk/new-ticket/ContactPicker.tsx';
import { ProblemText } from './parts.tsx';

export function TrialDialog({ campaign, onClose }: { campaign: Campaign; onClose: () => void }) {
  const { t } = useTranslation(['campaigns', 'common', 'schedules']);
  const [contact, setContact] = useState<Contact | null>(null);
  const [outcome, setOutcome] = useState<Reply<typeof testCampaign>>();
  const form = useApiForm({
    schema: testCampaign.body,
    initialValues: { contactId: Number.NaN, variant: '1' },
    toBody: ({ contactId, variant }) => ({ contactId, variant: Number(variant) }),
    async submit(body) {
      setOutcome(undefined);
      setOutcome(
        await call(testCampaign, { params: { id: campaign.id }, body, timeout: timings.send }),
      );
    },
  });

  function pick(picked: Contact | null) {
    setContact(picked);
    form.setFieldValue('contactId', picked?.id ?? Number.NaN);
  }

  const error = form.errors['contactId'];
  return (
    <FormDialog
      form={form}
      title={t('trial.title')}
      submitLabel={t('trial.submit')}
      closeLabel={t('common:close')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('trial.hint')}
      </Text>
      <ContactPicker
        value={contact}
        onChange={pick}
        error={error && (contact ? error : t('schedules:needsContact'))}
      />
      {campaign.messages.length > 1 && (
        <Radio.Group label={t('preview.variant')} {...form.getInputProps('variant')}>
          <Group mt={4}>
            {campaign.messages.map((_, place) => (
              <Radio
                key={place}
                value={String(place + 1)}
                label={t('variant', { number: place + 1 })}
              />
            ))}
          </Group>
        </Radio.Group>
      )}
      {outcome && (
        <Alert
          color={outcome.problem ? 'red' : outcome.status === 'sent' ? 'green' : 'yellow'}
          p="sm"
        >
          {t(
            outcome.problem
              ? 'trial.failed'
              : outcome.status === 'sent'
                ? 'trial.sent'
                : 'trial.waiting',
          )}
          {outcome.problem && <ProblemText problem={outcome.problem} c="inherit" />}
        </Alert>
      )}
    </FormDialog>
  );
}
