import { useState } from 'react';
import { MAIN_TENANT_ID } from '../../../appliance/contract/tenants.ts';
import { useLive } from '../live.ts';
import { Form } from '../parts/Form.tsx';
import { List, useChoice } from '../parts/List.tsx';
import { Confirm } from '../parts/Sheet.tsx';
import { Paragraph, plain } from '../parts/Words.tsx';
import { useShell } from '../shell.ts';
import { CompanyForm } from './CompanyForm.tsx';

interface Named {
  id: number;
  name: string;
}

const TONES = { active: 'good', inactive: 'warning', deleting: 'bad' } as const;

/** As it reads on the screen, which is all that the operator can type. */
const asRead = (name: string) => plain(name).normalize().replace(/\s+/g, ' ').trim();

function Deletion({ tenant: { id, name }, onClose }: { tenant: Named; onClose: () => void }) {
  const { t, operator, perform } = useShell();
  return (
    <Form
      fields={[{ name: 'typed', label: t('tenants.name') }]}
      initial={{ typed: '' }}
      check={({ typed }) =>
        asRead(typed) === asRead(name) ? {} : { typed: t('tenants.delete.mismatch') }
      }
      onCancel={onClose}
      onSubmit={() => {
        onClose();
        perform(t('tenants.delete.doing'), async (progress) => {
          await operator.tenants.delete(id, progress);
          return t('tenants.delete.done', { name });
        });
      }}
    >
      <Paragraph tone="bad">{t('tenants.delete.title', { name })}</Paragraph>
      <Paragraph>{t('tenants.delete.warning')}</Paragraph>
    </Form>
  );
}

export function Tenants() {
  const { t, day, operator, revision, perform } = useShell();
  const choice = useChoice(
    useLive(() => operator.tenants.list(), revision),
    ({ id }) => id,
  );
  const plans = useLive(() => operator.planNames(), revision).data;
  const [dialog, setDialog] = useState<
    { kind: 'create' } | { kind: 'suspend' | 'delete'; tenant: Named }
  >();
  const close = () => setDialog(undefined);
  const change = (action: 'suspend' | 'resume', { id, name }: Named) =>
    perform(t(`tenants.${action}.doing`), async () => {
      await operator.tenants[action](id);
      return t(`tenants.${action}.done`, { name });
    });

  if (dialog?.kind === 'create')
    return (
      <CompanyForm
        title={t('tenants.create.title')}
        asksLanguage
        plans={plans}
        onCancel={close}
        create={async (company, plan) => {
          const { name, admin } = await operator.createTenant(company, plan);
          close();
          return t('tenants.create.done', { name, email: admin.email });
        }}
      />
    );
  if (dialog?.kind === 'delete') return <Deletion tenant={dialog.tenant} onClose={close} />;
  if (dialog)
    return (
      <Confirm
        title={t('tenants.suspend.title', { name: dialog.tenant.name })}
        warning={t('tenants.suspend.warning')}
        onConfirm={() => change('suspend', dialog.tenant)}
        onClose={close}
      />
    );

  const isMain = choice.chosen?.id === MAIN_TENANT_ID;
  const tenant = isMain ? undefined : choice.chosen;
  const due = tenant?.dueDate ? t('tenants.due', { date: day(tenant.dueDate) }) : '';
  return (
    <List
      choice={choice}
      empty={t('tenants.empty')}
      note={isMain ? t('tenants.main') : due}
      columns={[
        { heading: t('tenants.name'), cell: (row) => row.name },
        {
          heading: t('tenants.status'),
          width: 10,
          cell: (row) => t(`tenants.statuses.${row.status}`),
          tone: (row) => TONES[row.status],
        },
        { heading: t('tenants.plan'), width: 10, cell: (row) => row.plan ?? '–' },
        ...(['users', 'channels', 'tickets'] as const).map((what) => ({
          heading: t(`tenants.${what}`),
          width: 8,
          isNumber: true,
          cell: (row: Record<typeof what, number>) => row[what],
        })),
      ]}
      keys={[
        {
          key: 'n',
          label: t('tenants.create.key'),
          run: () => setDialog({ kind: 'create' }),
          acts: true,
        },
        tenant?.status === 'active' && {
          key: 's',
          label: t('tenants.suspend.key'),
          run: () => setDialog({ kind: 'suspend', tenant }),
          acts: true,
        },
        tenant?.status === 'inactive' && {
          key: 'r',
          label: t('tenants.resume.key'),
          run: () => change('resume', tenant),
          acts: true,
        },
        tenant && {
          key: 'x',
          label: t('tenants.delete.key'),
          run: () => setDialog({ kind: 'delete', tenant }),
          acts: true,
        },
      ]}
    />
  );
}
