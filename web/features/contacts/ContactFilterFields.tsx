import { MultiSelect, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { type ContactFilter, State } from '../../../appliance/contract/contact-filter.ts';
import { ContactSearch } from '../../../appliance/contract/fields.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { useColleagues } from '../../api/directory.ts';
import { useTags } from '../../api/lists.ts';
import { optionsOf } from '../../ui/options.ts';
import { laneOptions, useLanes } from '../crm/use-lanes.ts';
import { useExtraNames } from './use-extra-names.ts';

const NOBODY = 0;

interface Props {
  value: ContactFilter;
  /** Gets only the parts that are set. */
  onChange: (filter: ContactFilter) => void;
  without?: ('search' | 'lanes')[];
}

const isSet = (part: unknown) => (Array.isArray(part) ? part.length > 0 : Boolean(part));

export const isSearchable = ({ searchParam = '' }: ContactFilter) =>
  ContactSearch.safeParse(searchParam).success;

export const tidyFilter = (filter: ContactFilter): ContactFilter =>
  Object.fromEntries(Object.entries(filter).filter(([, part]) => isSet(part)));

/** The fields of a `ContactFilter`, in as many columns as there is room for. */
export function ContactFilterFields({ value, onChange, without = [] }: Props) {
  const { t } = useTranslation(['contacts', 'common']);
  const tags = useTags().data?.tags;
  const lanes = useLanes().data?.lanes;
  const users = useColleagues().data?.users;
  const names = new Set([...useExtraNames(), ...(value.extraName ? [value.extraName] : [])]);
  const change = (changes: ContactFilter) => onChange(tidyFilter({ ...value, ...changes }));
  const list = (picked: unknown[] = []) => ({
    searchable: true,
    placeholder: picked.length > 0 ? undefined : t('filter.any'),
    nothingFoundMessage: t('common:nothingFound'),
  });
  const wallets = [...(value.withoutWallet ? [NOBODY] : []), ...(value.walletIds ?? [])];

  return (
    <SimpleGrid type="container" cols={{ base: 1, '26rem': 2, '46rem': 3 }} spacing="sm">
      {!without.includes('search') && (
        <TextInput
          label={t('filter.search')}
          placeholder={t('filter.searchHint')}
          maxLength={limits.searchLength.max}
          value={value.searchParam ?? ''}
          onChange={(event) => change({ searchParam: event.currentTarget.value })}
        />
      )}
      <MultiSelect<number>
        label={t('filter.tags')}
        data={optionsOf(tags)}
        value={value.tagIds ?? []}
        onChange={(tagIds) => change({ tagIds })}
        {...list(value.tagIds)}
      />
      {!without.includes('lanes') && (
        <MultiSelect<number>
          label={t('filter.lanes')}
          data={laneOptions(lanes)}
          value={value.laneIds ?? []}
          onChange={(laneIds) => change({ laneIds })}
          {...list(value.laneIds)}
        />
      )}
      <MultiSelect<number>
        label={t('filter.wallets')}
        data={[{ value: NOBODY, label: t('filter.noWallet') }, ...optionsOf(users)]}
        value={wallets}
        onChange={(ids) =>
          change({
            walletIds: ids.filter((id) => id !== NOBODY),
            withoutWallet: ids.includes(NOBODY),
          })
        }
        {...list(wallets)}
      />
      <MultiSelect<State>
        label={t('filter.states')}
        data={State.options}
        value={value.states ?? []}
        onChange={(states) => change({ states })}
        {...list(value.states)}
      />
      <Select
        label={t('filter.extraName')}
        data={[...names]}
        value={value.extraName ?? null}
        onChange={(name) => change({ extraName: name ?? undefined, extraValue: undefined })}
        clearable
        {...list()}
      />
      {value.extraName && (
        <TextInput
          label={t('filter.extraValue', { name: value.extraName })}
          placeholder={t('filter.anyValue')}
          maxLength={limits.searchLength.max}
          value={value.extraValue ?? ''}
          onChange={(event) => change({ extraValue: event.currentTarget.value })}
        />
      )}
    </SimpleGrid>
  );
}
