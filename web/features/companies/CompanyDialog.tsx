import { Select, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import {
  type Company,
  CompanyChanges,
  CompanyFounding,
  createCompany,
  updateCompany,
} from '../../../appliance/contract/companies.ts';
import { formatDocument } from '../../../appliance/contract/documents.ts';
import { rule } from '../../../appliance/contract/fields.ts';
import { MAIN_TENANT_ID, Recurrence } from '../../../appliance/contract/tenants.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { formatPhone } from '../../i18n/phone.ts';
import { toWallClock } from '../../i18n/wall-clock.ts';
import { DateField } from '../../ui/DateField.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { optionsOf } from '../../ui/options.ts';
import { NewPasswordInput } from '../../ui/SecretInput.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { usePlans } from '../plans/queries.ts';

export function CompanyDialog({ saved, onClose }: { saved?: Company; onClose: () => void }) {
  const { t } = useTranslation(['companies', 'common']);
  const { timeZone, language, country } = useAccount().tenant;
  const plans = usePlans().data?.plans ?? [];
  const today = toWallClock(Date.now(), timeZone).slice(0, 10);
  // An overdue company's other fields can still be changed.
  const inTime = z.refine<CompanyChanges>(
    ({ dueDate }) => !dueDate || dueDate >= today || dueDate === saved?.dueDate,
    { ...rule('notPast'), path: ['dueDate'] },
  );
  const form = useApiForm({
    schema: (saved ? CompanyChanges : CompanyFounding).check(inTime),
    initialValues: {
      name: saved?.name ?? '',
      phone: formatPhone(saved?.phone ?? ''),
      email: saved?.email ?? '',
      document: formatDocument(saved?.document ?? ''),
      planId: saved?.plan?.id ?? null,
      dueDate: saved?.dueDate ?? '',
      dueTime: saved?.dueTime ?? '',
      recurrence: saved?.recurrence ?? 'monthly',
      adminName: '',
      password: '',
    },
    toBody: (values) => ({
      ...values,
      timeZone,
      language,
      country,
      phone: values.phone.trim() || null,
      email: values.email.trim() || (saved ? null : ''),
      document: values.document.trim() || null,
      dueDate: values.dueDate || null,
      dueTime: (values.dueDate && values.dueTime) || null,
    }),
    async submit({ dueDate, ...fields }) {
      // Left as it was, the date is not sent: a payment may have moved it since the dialog opened.
      const body = form.isDirty('dueDate') ? { ...fields, dueDate } : fields;
      await (saved
        ? call(updateCompany, { params: { id: saved.id }, body })
        : call(createCompany, { body: CompanyFounding.parse(body) }));
      await refreshList('companies');
      onClose();
    },
  });

  return (
    <FormDialog form={form} size="lg" title={t(saved ? 'edit' : 'new')} onClose={onClose}>
      <TextInput label={t('name')} data-autofocus {...form.getInputProps('name')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          type="tel"
          label={t('phone')}
          description={t('phoneHint')}
          {...form.getInputProps('phone')}
        />
        <TextInput
          label={t('document')}
          description={t('documentHint')}
          {...form.getInputProps('document')}
        />
      </SimpleGrid>
      {saved?.id !== MAIN_TENANT_ID && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Select<number>
            label={t('plan')}
            placeholder={t('noPlan')}
            data={optionsOf(plans)}
            clearable
            {...form.getInputProps('planId')}
          />
          <Select
            label={t('recurrence')}
            allowDeselect={false}
            data={Recurrence.options.map((value) => ({ value, label: t(`recurrences.${value}`) }))}
            {...form.getInputProps('recurrence')}
          />
          <DateField label={t('dueDate')} {...form.getInputProps('dueDate')} />
          <TextInput
            type="time"
            label={t('dueTime')}
            description={t('dueTimeHint')}
            disabled={!form.values.dueDate}
            {...form.getInputProps('dueTime')}
          />
        </SimpleGrid>
      )}
      {form.values.planId !== null && !form.values.dueDate && (
        <Text size="sm" c="dimmed">
          {t(saved ? 'neverDue' : 'firstMonth')}
        </Text>
      )}
      {!saved && <TextInput label={t('adminName')} {...form.getInputProps('adminName')} />}
      <TextInput
        type="email"
        label={t('common:email')}
        description={saved ? undefined : t('emailHint')}
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      {!saved && <NewPasswordInput {...form.getInputProps('password')} />}
    </FormDialog>
  );
}
