import { Button, MultiSelect, Select, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '../../../appliance/contract/limits.ts';
import type { Days, ListFilter, ReportForm } from '../../../appliance/contract/reports.ts';
import { PeriodFields } from './PeriodFields.tsx';
import classes from './reports.module.css';
import type { Address } from './use-address.ts';

const TYPING_PAUSE = 300;
const ALWAYS_SHOWN = 4;

export function Filters({ form, days, ...place }: Address & { form: ReportForm; days?: Days }) {
  const { t } = useTranslation('reports');
  const [isUnfolded, setUnfolded] = useState(false);
  // One with nothing to choose from is shown only if it is needed, or already in use.
  const offered = form.filters.filter(
    ({ name, options, takes }) => options.length > 0 || takes === 'some' || place.address.has(name),
  );
  const showsAll = isUnfolded || offered.length <= ALWAYS_SHOWN + 1;
  const shown = offered.filter(
    ({ name }, index) => showsAll || index < ALWAYS_SHOWN || place.address.has(name),
  );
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
      {shown.map((filter) => (
        <ListField key={filter.name} filter={filter} {...place} />
      ))}
      {shown.length < offered.length && (
        <Button variant="subtle" className={classes.more} onClick={() => setUnfolded(true)}>
          {t('more')}
        </Button>
      )}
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

function ListField({ filter, address, change }: Address & { filter: ListFilter }) {
  const { t } = useTranslation(['reports', 'common']);
  const { name, title, options, takes } = filter;
  const chosen = address.getAll(name);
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
      className={chosen.length > 3 ? classes.wide : chosen.length > 0 ? classes.double : undefined}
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
