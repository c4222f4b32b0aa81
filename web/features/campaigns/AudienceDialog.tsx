import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { listContacts } from '../../../appliance/contract/contacts.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { formatNumber } from '../../i18n/format.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import { ContactFilterFields, isSearchable } from '../contacts/ContactFilterFields.tsx';

const NAMES_SHOWN = 4;
const Choice = z.object({ filter: ContactFilter });

interface Props {
  title: string;
  /** The dialog closes when this succeeds. */
  onAdd: (filter: ContactFilter) => Promise<void>;
  onClose: () => void;
}

/** Picks contacts by a filter, and shows whom it finds before they are added. */
export function AudienceDialog({ title, onAdd, onClose }: Props) {
  const { t } = useTranslation(['campaigns', 'validation']);
  const [filter, setFilter] = useState<ContactFilter>({});
  const [settled] = useDebouncedValue(filter, 250);
  const found = useQuery({
    queryKey: ['audience', settled],
    queryFn: ({ signal }) => call(listContacts, { query: settled, signal }),
    placeholderData: keepPreviousData,
    enabled: isSearchable(settled),
    staleTime: 0,
  });
  const data = isSearchable(filter) ? found.data : undefined;
  const form = useApiForm({
    schema: Choice,
    initialValues: {},
    toBody: () => ({ filter }),
    submit: (choice) => onAdd(choice.filter).then(onClose),
  });
  const names = data?.contacts.slice(0, NAMES_SHOWN).map(({ name }) => name) ?? [];
  const count = data?.count ?? 0;
  const isCapped = settled.searchParam && count === limits.searchCount;

  return (
    <FormDialog
      form={form}
      size="xl"
      title={title}
      submitLabel={t('audience.add')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('audience.hint')}
      </Text>
      <ContactFilterFields value={filter} onChange={setFilter} />
      <div role="status" style={{ minHeight: '2.75rem' }}>
        {!isSearchable(filter) && <Text size="sm">{t('validation:rules.shortSearch')}</Text>}
        {data && (
          <Text size="sm" fw={600}>
            {t('audience.found', { count, shown: `${formatNumber(count)}${isCapped ? '+' : ''}` })}
          </Text>
        )}
        <Text size="sm" c="dimmed" lineClamp={2}>
          {names.join(', ')}
          {count > names.length && '…'}
        </Text>
      </div>
    </FormDialog>
  );
}
