import { TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import {
  type Contact,
  ContactChanges,
  updateContact,
} from '../../../appliance/contract/contacts.ts';
import {
  createLane,
  type Lane,
  moveCard,
  NewLane,
  updateLane,
} from '../../../appliance/contract/crm.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { ColorField, freeColor } from '../../ui/ColorField.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { amountOf, centsOf, DealInput } from '../contacts/money.tsx';
import { changeDetails } from '../contacts/queries.ts';
import { ContactPicker } from '../desk/new-ticket/ContactPicker.tsx';
import { useLanes } from './use-lanes.ts';

export function LaneDialog({ saved, onClose }: { saved?: Lane; onClose: () => void }) {
  const { t } = useTranslation(['crm', 'common']);
  const others = useLanes().data?.lanes.filter(({ can }) => can.move);
  const form = useApiForm({
    schema: NewLane,
    initialValues: { name: saved?.name ?? '', color: saved?.color ?? freeColor(others) },
    async submit(body) {
      await (saved
        ? call(updateLane, { params: { id: saved.id }, body })
        : call(createLane, { body }));
      await refreshList('lanes');
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(saved ? 'lane.edit' : 'lane.new')} onClose={onClose}>
      <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
      <ColorField {...form.getInputProps('color')} />
    </FormDialog>
  );
}

const NewCard = ContactChanges.pick({ dealCents: true }).extend({ contactId: z.number() });

export function AddCardDialog({ lane, onClose }: { lane: Lane; onClose: () => void }) {
  const { t } = useTranslation('crm');
  const [contact, setContact] = useState<Contact | null>(null);
  const form = useApiForm({
    schema: NewCard,
    initialValues: { contactId: null, dealCents: amountOf(0) },
    // Left blank, the value that the contact has stays.
    toBody: ({ dealCents }) => ({
      contactId: contact?.id as number,
      dealCents: centsOf(dealCents) || undefined,
    }),
    async submit({ contactId: id, ...body }) {
      await changeDetails(() => call(moveCard, { params: { id }, body: { laneId: lane.id } }));
      if (body.dealCents) await changeDetails(() => call(updateContact, { params: { id }, body }));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t('card.addTo', { name: lane.name })}
      submitLabel={t('card.add')}
      onClose={onClose}
    >
      <ContactPicker
        value={contact}
        onChange={setContact}
        error={!contact && form.errors['contactId']}
      />
      <DealInput {...form.getInputProps('dealCents')} />
    </FormDialog>
  );
}
