import { Button, Checkbox, Group, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { limits } from '../../../appliance/contract/limits.ts';
import { useCan } from '../../api/account.ts';
import { EnrolDialog } from '../follow-ups/EnrolDialog.tsx';
import { useFollowUps } from '../follow-ups/use-follow-ups.ts';
import { type BulkAction, BulkDialog } from './BulkDialog.tsx';

/** Some of a page, or all that the filter finds. */
export type Picked = number[] | 'all';

interface Props {
  filter: ContactFilter;
  count: number;
  pageIds: number[];
  picked: Picked;
  onPick: (picked: Picked) => void;
}

export function SelectionBar({ filter, count, pageIds, picked, onPick }: Props) {
  const { t } = useTranslation(['contacts', 'followUps']);
  const [action, setAction] = useState<BulkAction | 'enrol'>();
  const hasTunnels = Boolean(useFollowUps().data?.followUps.length);
  const manages = useCan('contacts.manage');
  const managesWallets = useCan('wallets.manage');
  const isCapped = Boolean(filter.searchParam) && count >= limits.searchCount;
  const isAll = picked === 'all';
  const chosen = isAll ? count : picked.length;
  const selection = isAll ? { filter } : { contactIds: picked };
  const hasPage = chosen > 0 && (isAll || pageIds.every((id) => picked.includes(id)));
  const offered: [BulkAction | 'enrol', boolean][] = [
    ['tag', manages],
    ['untag', manages],
    ['wallet', managesWallets],
    ['lane', true],
    ['enrol', manages && hasTunnels],
    ['delete', manages],
  ];
  const plus = isCapped ? '+' : '';

  return (
    <Group gap="sm" mih={32} pl={17}>
      <Checkbox
        size="xs"
        aria-label={t('select.page')}
        disabled={pageIds.length === 0}
        checked={hasPage}
        indeterminate={chosen > 0 && !hasPage}
        onChange={() => onPick(chosen > 0 ? [] : pageIds)}
      />
      <Text size="sm" c={chosen > 0 ? undefined : 'dimmed'} role="status">
        {chosen > 0
          ? t('select.count', { count: chosen, plus: isAll ? plus : '' })
          : t('count', { count, plus })}
      </Text>
      {chosen > 0 && (
        <Menu position="bottom-start">
          <Menu.Target>
            <Button
              size="xs"
              variant="light"
              rightSection={<IconChevronDown size={14} aria-hidden />}
            >
              {t('select.actions')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {offered.map(
              ([each, isAllowed]) =>
                isAllowed && (
                  <Menu.Item
                    key={each}
                    color={each === 'delete' ? 'red' : undefined}
                    onClick={() => setAction(each)}
                  >
                    {each === 'enrol' ? t('followUps:label') : t(`bulk.${each}.title`)}
                  </Menu.Item>
                ),
            )}
          </Menu.Dropdown>
        </Menu>
      )}
      {hasPage && chosen < count && (
        <Button size="xs" variant="subtle" onClick={() => onPick('all')}>
          {t('select.all', { count, plus })}
        </Button>
      )}
      {action === 'enrol' && (
        <EnrolDialog
          selection={selection}
          onDone={() => onPick([])}
          onClose={() => setAction(undefined)}
        />
      )}
      {action && action !== 'enrol' && (
        <BulkDialog
          action={action}
          selection={selection}
          count={chosen}
          isAtLeast={isAll && isCapped}
          onDone={() => {
            setAction(undefined);
            onPick([]);
          }}
          onClose={() => setAction(undefined)}
        />
      )}
    </Group>
  );
}
