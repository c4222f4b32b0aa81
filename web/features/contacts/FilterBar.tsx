import { Button, Group, Paper, Stack, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconFilter, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { useCan } from '../../api/account.ts';
import { ContactFilterFields, isSearchable, tidyFilter } from './ContactFilterFields.tsx';

const TYPING_PAUSE = 250;

/** `typed` is what the fields hold, and `filter` is what to ask for once the typing pauses. */
export function useContactFilter() {
  const [typed, setTyped] = useState<ContactFilter>({});
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE);
  const filter = useMemo(() => {
    const searchParam = isSearchable(settled) ? settled.searchParam?.trim() : '';
    return tidyFilter({ ...settled, searchParam });
  }, [settled]);
  return { typed, setTyped, filter, isFiltered: Object.keys(filter).length > 0 };
}

interface Props {
  value: ContactFilter;
  onChange: (filter: ContactFilter) => void;
  withoutLanes?: boolean;
  /** Beside the search. */
  children?: ReactNode;
}

export function FilterBar({ value, onChange, withoutLanes, children }: Props) {
  const { t } = useTranslation('contacts');
  const [isOpen, setOpen] = useState(false);
  const seesNumbers = useCan('contacts.numbers');
  const { searchParam = '', extraValue, ...others } = value;
  const count = Object.keys(others).length;

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <TextInput
          type="search"
          flex="1 1 11rem"
          maw="26rem"
          aria-label={t('filter.search')}
          placeholder={t(seesNumbers ? 'filter.searchHint' : 'filter.searchHintNoNumber')}
          leftSection={<IconSearch size={16} aria-hidden />}
          maxLength={limits.searchLength.max}
          value={searchParam}
          onChange={(event) => onChange({ ...value, searchParam: event.currentTarget.value })}
        />
        <Button
          variant={count > 0 ? 'light' : 'default'}
          leftSection={<IconFilter size={16} aria-hidden />}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {t('filter.title')}
          {count > 0 && ` (${count})`}
        </Button>
        {count > 0 && (
          <Button variant="subtle" color="gray" onClick={() => onChange({})}>
            {t('filter.clear')}
          </Button>
        )}
        {children}
      </Group>
      {isOpen && (
        <Paper withBorder p="md" radius="md">
          <ContactFilterFields
            value={value}
            onChange={onChange}
            without={withoutLanes ? ['search', 'lanes'] : ['search']}
          />
        </Paper>
      )}
    </Stack>
  );
}
