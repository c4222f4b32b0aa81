import {
  Autocomplete,
  Button,
  Checkbox,
  CloseButton,
  Fieldset,
  Group,
  MultiSelect,
  Select,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ContactChanges,
  type ContactDetails,
  type ContactFlag,
  contactFlags,
  contactLimits,
  createContact,
  NewContact,
  updateContact,
} from '../../../appliance/contract/contacts.ts';
import { formatDocument } from '../../../appliance/contract/documents.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { useCan } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { useColleagues } from '../../api/directory.ts';
import { useTags } from '../../api/lists.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorState } from '../../ui/ErrorState.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { amountOf, centsOf, DealInput } from './money.tsx';
import { changeDetails, useContact } from './queries.ts';
import { useExtraNames } from './use-extra-names.ts';

const valuesOf = (contact?: ContactDetails) => ({
  name: contact?.name ?? '',
  number: formatPhone(contact?.number ?? ''),
  email: contact?.email ?? '',
  document: formatDocument(contact?.document ?? ''),
  description: contact?.description ?? '',
  dealCents: amountOf(contact?.dealCents ?? 0),
  tagIds: contact?.tags.map(({ id }) => id) ?? [],
  walletId: contact?.wallets[0]?.id ?? null,
  extraInfo: contact?.extraInfo ?? [],
  ...(Object.fromEntries(contactFlags.map((flag) => [flag, contact?.[flag] ?? false])) as Record<
    ContactFlag,
    boolean
  >),
});
type Values = ReturnType<typeof valuesOf>;

const bodyOf = (values: Values) => ({
  ...values,
  dealCents: centsOf(values.dealCents),
  // A row that was added and left empty is no mistake.
  extraInfo: values.extraInfo.slice(
    0,
    values.extraInfo.findLastIndex(({ name, value }) => name || value) + 1,
  ),
});

/** Only what was changed, so that saving undoes nothing that a bot or a colleague did meanwhile. */
function changesOf(before: Values, after: Values) {
  const earlier: Record<string, unknown> = bodyOf(before);
  return Object.fromEntries(
    Object.entries(bodyOf(after)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(earlier[name]),
    ),
  );
}

/** What a contact has may since have been deactivated, and must still be shown. */
const withOwn = <T extends { id: number }>(offered: T[] = [], own: T[] = []) => [
  ...new Map([...offered, ...own].map((each) => [each.id, each])).values(),
];

export function ContactDialog({ saved, onClose }: { saved?: ContactDetails; onClose: () => void }) {
  const { t } = useTranslation(['contacts', 'common']);
  const hasNumber = (useCan('contacts.numbers') || !saved) && !saved?.isGroup;
  const managesWallets = useCan('wallets.manage');
  const tags = useTags().data?.tags.filter(({ isActive }) => isActive);
  const users = useColleagues().data?.users;
  const extraNames = useExtraNames();
  const [initialValues] = useState(() => valuesOf(saved));
  const form = useApiForm({
    schema: saved ? ContactChanges : NewContact,
    initialValues,
    toBody: (values) => (saved ? changesOf(initialValues, values) : bodyOf(values)),
    async submit(body) {
      const { name } = await changeDetails(() =>
        saved
          ? call(updateContact, { params: { id: saved.id }, body })
          : call(createContact, { body: { name: '', ...body } }),
      );
      if (!saved) notifySuccess(t('created', { name }));
      onClose();
    },
  });
  const { extraInfo } = form.values;

  return (
    <FormDialog form={form} size="xl" title={t(saved ? 'edit' : 'new')} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput label={t('common:name')} data-autofocus {...form.getInputProps('name')} />
        {hasNumber && (
          <TextInput
            type="tel"
            label={t('fields.number')}
            placeholder={t('fields.numberHint')}
            {...form.getInputProps('number')}
          />
        )}
        <TextInput type="email" label={t('common:email')} {...form.getInputProps('email')} />
        <TextInput label={t('fields.document')} {...form.getInputProps('document')} />
        <MultiSelect<number>
          label={t('fields.tags')}
          data={optionsOf(withOwn(tags, saved?.tags))}
          maxValues={limits.tagsPerContact}
          searchable
          nothingFoundMessage={t('common:nothingFound')}
          {...form.getInputProps('tagIds')}
        />
        <DealInput {...form.getInputProps('dealCents')} />
        {managesWallets && (
          <Select<number>
            label={t('fields.wallet')}
            placeholder={t('filter.noWallet')}
            data={optionsOf(withOwn(users, saved?.wallets))}
            searchable
            clearable
            {...form.getInputProps('walletId')}
          />
        )}
      </SimpleGrid>
      <Textarea
        label={t('fields.description')}
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('description')}
      />
      <Fieldset legend={t('extra.title')} radius="md">
        <Stack gap="xs">
          {extraInfo.map((_, at) => (
            <Group key={at} gap="xs" wrap="nowrap" align="flex-start">
              <Autocomplete
                flex={2}
                aria-label={t('extra.name', { number: at + 1 })}
                placeholder={t('extra.nameHint')}
                data={extraNames.filter((name) => !extraInfo.some((field) => field.name === name))}
                autoFocus={at >= initialValues.extraInfo.length}
                {...form.getInputProps(`extraInfo.${at}.name`)}
              />
              <Textarea
                flex={3}
                autosize
                aria-label={t('extra.value', { number: at + 1 })}
                {...form.getInputProps(`extraInfo.${at}.value`)}
              />
              <CloseButton
                mt={4}
                aria-label={t('extra.remove', { number: at + 1 })}
                onClick={() => form.removeListItem('extraInfo', at)}
              />
            </Group>
          ))}
          <Group gap="xs">
            <Button
              variant="default"
              size="xs"
              leftSection={<IconPlus size={14} aria-hidden />}
              disabled={extraInfo.length >= contactLimits.extraFields.count}
              onClick={() => form.insertListItem('extraInfo', { name: '', value: '' })}
            >
              {t('extra.add')}
            </Button>
            <Text size="xs" c="dimmed">
              {t('extra.hint', { example: `{{${extraInfo[0]?.name || t('extra.example')}}}` })}
            </Text>
          </Group>
        </Stack>
      </Fieldset>
      <Fieldset legend={t('flags.title')} radius="md">
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
          {contactFlags.map((flag) => (
            <Checkbox
              key={flag}
              label={t(`flags.${flag}`)}
              description={flag === 'ignore' ? t('flags.ignoreHint') : undefined}
              {...form.getInputProps(flag, { type: 'checkbox' })}
            />
          ))}
        </SimpleGrid>
      </Fieldset>
    </FormDialog>
  );
}

/** For where only part of the contact is at hand, as on a ticket. */
export function EditContact({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation('contacts');
  const query = useContact(id);
  if (query.data) return <ContactDialog saved={query.data} onClose={onClose} />;
  return (
    query.isError && (
      <Dialog title={t('edit')} onClose={onClose}>
        <ErrorState error={query.error} onRetry={query.refetch} />
      </Dialog>
    )
  );
}
