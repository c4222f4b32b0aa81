import { MultiSelect, Select, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../appliance/contract/limits.ts';
import type { Days, ListFilter, ReportForm } from '../../../appliance/contract/reports.ts';
import { PeriodFields } from './PeriodFields.tsx';
import classes from './reports.module.css';
import type { Address } from './use-address.ts';

const TYPING_PAUSE = 300;

export function Filters({ form, days, ...place }: Address & { form: ReportForm; days?: Days }) {
  return (
    <div className={classes.filters}>
      {form.search && <SearchField label={form.search} {...place} />}
      {form.period && (
        <PeriodFields
          today={form.today}
          days={days}
          allowsAllTime={form.period === 'optional'}
          onChange={place.change}
        />
      )}
      {form.filters.map((filter) => (
        <ListField key={filter.name} filter={filter} {...place} />
      ))}
    </div>
  );
}

function SearchField({ label, address, change }: Address & { label: string }) {
  const { min, max } = limits.searchLength;
  const search = useDebouncedCallback(
    (text: string) => change({ searchParam: text.length < min ? null : text }),
    TYPING_PAUSE,
  );
  return (
    <TextInput
      type="search"
      label={label}
      maxLength={max}
      defaultValue={address.get('searchParam') ?? ''}
      onChange={({ target }) => search(target.value.trim())}
    />
  );
}

export function ListField({ filter, address, change }: Address & { filter: ListFilter }) {
  const { t } = useTranslation(['reports', 'common']);
  const { name, title, options, takes } = filter;
  const chosen = address.getAll(name);
  // A filter with nothing to choose from is shown only if it is needed, or already in use.
  if (options.length === 0 && takes !== 'some' && chosen.length === 0) return null;
  if (takes === 'one')
    return (
      <Select
        label={title}
        data={options}
        value={chosen[0] ?? options[0]?.value ?? null}
        allowDeselect={false}
        onChange={(value) => change({ [name]: value })}
      />
    );
  return (
    <MultiSelect
      className={chosen.length > 2 ? classes.wide : undefined}
      label={title}
      placeholder={chosen.length > 0 ? undefined : t(takes === 'some' ? 'choose' : 'unfiltered')}
      nothingFoundMessage={t('common:nothingFound')}
      data={options}
      value={chosen}
      maxValues={limits.idsPerList}
      searchable
      onChange={(values) => change({ [name]: values })}
    />
  );
}
