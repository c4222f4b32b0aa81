import { Select } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { ContactFilter } from '../../../appliance/contract/contact-filter.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { optionsOf } from '../../ui/options.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { enrolMany } from './enrolments.ts';
import { useFollowUps } from './use-follow-ups.ts';

const OUT = 0;
const Choice = z.object({ followUpId: z.number() });

interface Props {
  selection: { contactIds: number[] } | { filter: ContactFilter };
  onDone?: () => void;
  onClose: () => void;
}

/** Puts many contacts in a tunnel, or takes them out of theirs. */
export function EnrolDialog({ selection, onDone, onClose }: Props) {
  const { t } = useTranslation('followUps');
  const tunnels = useFollowUps().data?.followUps.filter(({ isActive }) => isActive);
  const form = useApiForm({
    schema: Choice,
    initialValues: { followUpId: Number.NaN },
    async submit({ followUpId }) {
      await enrolMany({ ...selection, followUpId: followUpId === OUT ? null : followUpId });
      onDone?.();
      onClose();
    },
  });
  const { followUpId } = form.values;

  return (
    <FormDialog form={form} title={t('label')} submitLabel={t('apply')} onClose={onClose}>
      <Select<number>
        label={t('tunnel')}
        placeholder={t('choose')}
        description={t(tunnels?.length === 0 ? 'noneActive' : 'oneAtATime')}
        data={[...optionsOf(tunnels), { value: OUT, label: t('takeOut') }]}
        allowDeselect={false}
        data-autofocus
        {...form.getInputProps('followUpId')}
        value={Number.isNaN(followUpId) ? null : followUpId}
        error={form.errors['followUpId'] && t('choose')}
      />
    </FormDialog>
  );
}
