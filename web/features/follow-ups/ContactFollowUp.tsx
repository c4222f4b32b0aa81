import { Select } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getEnrolment } from '../../../appliance/contract/follow-ups.ts';
import { call } from '../../api/client.ts';
import { notifyError } from '../../ui/notify.ts';
import { optionsOf } from '../../ui/options.ts';
import { useCompanyTime } from '../campaigns/parts.tsx';
import { viewOf } from '../campaigns/queries.ts';
import { enrolOne } from './enrolments.ts';
import { useFollowUps } from './use-follow-ups.ts';

const NONE = 0;

/** The tunnel that a contact is in, changed at once. Nothing shows while the company has none. */
export function ContactFollowUp({ contactId, size }: { contactId: number; size?: 'xs' | 'sm' }) {
  const { t } = useTranslation('followUps');
  const timeOf = useCompanyTime();
  const tunnels = useFollowUps().data?.followUps ?? [];
  const { data } = useQuery({
    ...viewOf(['followUps'], ['contact', contactId], (signal) =>
      call(getEnrolment, { params: { id: contactId }, signal }),
    ),
    enabled: tunnels.length > 0,
    // Its next message is no longer next once it has gone.
    refetchOnMount: 'always',
    refetchInterval: ({ state }) => Boolean(state.data?.nextAt) && 60_000,
  });
  const change = useMutation({
    mutationFn: (id: number | null) => enrolOne(contactId, id || null),
    onError: notifyError,
  });
  if (!data || tunnels.length === 0) return null;
  const { followUp, nextAt } = data;

  return (
    <Select<number>
      size={size}
      label={t('label')}
      description={followUp && (nextAt ? t('nextAt', { when: timeOf(nextAt) }) : t('allSent'))}
      inputWrapperOrder={['label', 'input', 'description']}
      data={[
        { value: NONE, label: t('none') },
        ...optionsOf(tunnels.filter(({ id, isActive }) => isActive || id === followUp?.id)),
      ]}
      value={change.isPending ? change.variables : (followUp?.id ?? NONE)}
      allowDeselect={false}
      onChange={(id) => change.mutate(id)}
    />
  );
}
