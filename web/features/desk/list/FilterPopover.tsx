import { Button, Popover } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { onDemand } from '../../../ui/on-demand.tsx';
import { countActive, useFilters } from '../filters.ts';

const FilterFields = onDemand(async () => (await import('./FilterFields.tsx')).FilterFields);

export function FilterPopover() {
  const { t } = useTranslation('desk');
  const active = countActive(useFilters());
  return (
    <Popover position="bottom-end" width="18rem" trapFocus returnFocus>
      <Popover.Target>
        <Button
          size="compact-sm"
          h={32}
          px={8}
          variant={active ? 'light' : 'subtle'}
          color={active ? undefined : 'gray'}
          leftSection={<IconFilter size={16} aria-hidden />}
          rightSection={active > 0 && ` ${active}`}
          aria-label={active ? t('filters.active', { count: active }) : undefined}
        >
          {t('filters.title')}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="md" mah="75dvh" style={{ overflowY: 'auto' }}>
        <FilterFields />
      </Popover.Dropdown>
    </Popover>
  );
}
