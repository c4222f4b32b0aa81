import { Progress, Select, Stack } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type BulkStep,
  type ContactSelection,
  deleteContacts,
  laneContacts,
  tagContacts,
  transferContacts,
} from '../../../appliance/contract/contact-work.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { useColleagues } from '../../api/directory.ts';
import { useTags } from '../../api/lists.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { notifySuccess, notifyWarning } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { useLanes } from '../crm/use-lanes.ts';
import { refreshContacts } from './queries.ts';

export type BulkAction = 'tag' | 'untag' | 'wallet' | 'lane' | 'delete';

const NONE = 0;

function step(
  action: BulkAction,
  stretch: ContactSelection & { after: number },
  id: number,
): Promise<BulkStep> {
  const timeout = timings.send;
  if (action === 'delete') return call(deleteContacts, { body: stretch, timeout });
  if (action === 'wallet')
    return call(transferContacts, { body: { ...stretch, userId: id || null }, timeout });
  if (action === 'lane')
    return call(laneContacts, { body: { ...stretch, laneId: id || null }, timeout });
  return call(tagContacts, {
    body: { ...stretch, tagId: id, remove: action === 'untag' },
    timeout,
  });
}

function useTargets(action: BulkAction) {
  const { t } = useTranslation('contacts');
  const tags = useTags().data?.tags;
  const users = useColleagues().data?.users;
  const lanes = useLanes().data?.lanes.filter(({ can }) => can.move);
  if (action === 'wallet')
    return [...optionsOf(users), { value: NONE, label: t('filter.noWallet') }];
  if (action === 'lane') return [...optionsOf(lanes), { value: NONE, label: t('outOfCrm') }];
  return optionsOf(tags?.filter(({ isActive }) => isActive || action === 'untag'));
}

interface Props {
  action: BulkAction;
  selection: ContactSelection;
  count: number;
  /** The count is a floor, as a search's is. */
  isAtLeast?: boolean;
  onDone?: () => void;
  onClose: () => void;
}

/** Works through the selection for as long as it is open. */
export function BulkDialog({ action, selection, onDone, onClose, ...size }: Props) {
  const { t } = useTranslation(['contacts', 'common']);
  const targets = useTargets(action);
  // The list behind shrinks as the work goes on.
  const [{ count, isAtLeast }] = useState(size);
  const [target, setTarget] = useState<number | null>(null);
  const [reached, setReached] = useState<number>();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function run() {
    let [done, skipped] = [0, 0];
    setReached(0);
    for (let after: number | null = 0; after !== null && isOpen.current;) {
      const result: BulkStep = await step(action, { ...selection, after }, target ?? NONE);
      [done, skipped, after] = [done + result.done, skipped + result.skipped, result.next];
      setReached(done + skipped);
    }
    await refreshContacts();
    if (done > 0)
      notifySuccess(t(action === 'delete' ? 'bulk.deleted' : 'bulk.changed', { count: done }));
    if (skipped > 0)
      notifyWarning(
        t(`bulk.skipped.${action === 'delete' || action === 'lane' ? action : 'other'}`, {
          count: skipped,
        }),
      );
    onDone?.();
  }

  return (
    <ConfirmDialog
      danger={action === 'delete'}
      title={t(`bulk.${action}.title`)}
      confirmLabel={t(action === 'delete' ? 'common:delete' : 'bulk.apply')}
      disabled={action !== 'delete' && target === null}
      more={
        <Stack gap="sm">
          {action !== 'delete' && (
            <Select<number>
              label={t(`bulk.${action}.target`)}
              data={targets}
              value={target}
              onChange={setTarget}
              searchable
              nothingFoundMessage={t('common:nothingFound')}
            />
          )}
          {reached !== undefined && (
            <Progress value={(100 * reached) / count} aria-label={t('bulk.progress')} />
          )}
        </Stack>
      }
      onConfirm={run}
      onClose={onClose}
    >
      {t(isAtLeast ? 'bulk.scopeAtLeast' : 'bulk.scope', { count })}{' '}
      {action === 'delete' && t('bulk.delete.text')}
    </ConfirmDialog>
  );
}
