import { Anchor, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  deleteContact,
  eraseContact,
  getPersonalData,
  mergeContact,
} from '../../../appliance/contract/contact-work.ts';
import type { Contact } from '../../../appliance/contract/contacts.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { encodeUrl } from '../../api/encode.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { ContactPicker } from '../desk/new-ticket/ContactPicker.tsx';
import { refreshContacts } from './queries.ts';

interface Props {
  contact: Contact;
  onClose: () => void;
}

export const personalDataUrl = ({ id }: Contact) => encodeUrl(getPersonalData.path, { id });

/** The list is not awaited, since the contact that is gone may be what a view is fetching. */
async function thenSay(change: Promise<unknown>, text: string): Promise<void> {
  await change;
  void refreshContacts();
  notifySuccess(text);
}

export function DeleteDialog({ contact: { id, name }, onClose }: Props) {
  const { t } = useTranslation(['contacts', 'common']);
  return (
    <ConfirmDialog
      danger
      title={t('remove.title', { name })}
      confirmLabel={t('common:delete')}
      onConfirm={() => thenSay(call(deleteContact, { params: { id } }), t('remove.done', { name }))}
      onClose={onClose}
    >
      {t('remove.text')}
    </ConfirmDialog>
  );
}

export function MergeDialog({ contact: { id, name }, onClose }: Props) {
  const { t } = useTranslation('contacts');
  const [other, setOther] = useState<Contact | null>(null);
  return (
    <ConfirmDialog
      title={t('merge.title', { name })}
      confirmLabel={t('merge.submit')}
      disabled={!other}
      more={
        <ContactPicker
          label={t('merge.other')}
          value={other}
          onChange={setOther}
          excludedIds={[id]}
        />
      }
      onConfirm={() =>
        thenSay(
          call(mergeContact, { params: { id }, body: { otherId: other?.id ?? 0 } }),
          t('merge.done'),
        )
      }
      onClose={onClose}
    >
      {t('merge.text', { name })}
    </ConfirmDialog>
  );
}

export function EraseDialog({ contact, onClose }: Props) {
  const { t } = useTranslation('contacts');
  const { id, name } = contact;
  const [typed, setTyped] = useState('');
  // A name may be all emoji, so a word stands in for it.
  const word = t('erase.word');
  return (
    <ConfirmDialog
      danger
      title={t('erase.title', { name })}
      confirmLabel={t('erase.submit')}
      disabled={typed.trim().toLowerCase() !== word}
      more={
        <Stack gap="sm">
          <Text size="sm">{t('erase.kept')}</Text>
          <Anchor size="sm" href={personalDataUrl(contact)} download>
            {t('erase.downloadFirst')}
          </Anchor>
          <TextInput
            label={t('erase.confirm', { word })}
            autoComplete="off"
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </Stack>
      }
      onConfirm={() =>
        thenSay(call(eraseContact, { params: { id }, timeout: timings.send }), t('erase.done'))
      }
      onClose={onClose}
    >
      {t('erase.text')}
    </ConfirmDialog>
  );
}
