import { Menu, TextInput } from '@mantine/core';
import {
  IconCalendarPlus,
  IconInfoCircle,
  IconLock,
  IconLockOpen,
  IconLogin2,
  IconPencil,
  IconTrash,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addMonth,
  type Company,
  deleteCompany,
  enterCompany,
  setCompanyStatus,
  VISIT_MINUTES,
} from '../../../appliance/contract/companies.ts';
import { MAIN_TENANT_ID } from '../../../appliance/contract/tenants.ts';
import { timings } from '../../../appliance/contract/limits.ts';
import { call } from '../../api/client.ts';
import { refreshList } from '../../api/lists.ts';
import { ActionsMenu } from '../../ui/ActionsMenu.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { CompanyDialog } from './CompanyDialog.tsx';
import { switchTo } from './switch-to.ts';

const icons = {
  month: IconCalendarPlus,
  enter: IconLogin2,
  suspend: IconLock,
  resume: IconLockOpen,
};
type Step = keyof typeof icons;

async function take(step: Step, id: number): Promise<void> {
  const params = { id };
  if (step === 'enter') return switchTo(await call(enterCompany, { params }), '/home');
  await (step === 'month'
    ? call(addMonth, { params })
    : call(setCompanyStatus, {
        params,
        body: { status: step === 'resume' ? 'active' : 'inactive' },
      }));
  await refreshList('companies');
}

export function CompanyActions({ company, onShow }: { company: Company; onShow: () => void }) {
  const { t } = useTranslation(['companies', 'common']);
  const [dialog, setDialog] = useState<Step | 'edit' | 'delete'>();
  const close = () => setDialog(undefined);
  const { id, name, status } = company;
  const steps: Step[] = status === 'active' ? ['month', 'enter', 'suspend'] : ['month', 'resume'];

  return (
    <>
      <ActionsMenu name={name}>
        <Menu.Item leftSection={<IconInfoCircle size={16} aria-hidden />} onClick={onShow}>
          {t('details')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconPencil size={16} aria-hidden />}
          onClick={() => setDialog('edit')}
        >
          {t('common:edit')}
        </Menu.Item>
        {id !== MAIN_TENANT_ID && (
          <>
            {steps.map((step) => {
              const Picture = icons[step];
              return (
                <Menu.Item
                  key={step}
                  leftSection={<Picture size={16} aria-hidden />}
                  onClick={() => setDialog(step)}
                >
                  {t(`${step}.action`)}
                </Menu.Item>
              );
            })}
            <Menu.Item
              color="red"
              leftSection={<IconTrash size={16} aria-hidden />}
              onClick={() => setDialog('delete')}
            >
              {t('common:delete')}
            </Menu.Item>
          </>
        )}
      </ActionsMenu>
      {dialog === 'edit' && <CompanyDialog saved={company} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog company={company} onClose={close} />}
      {dialog && dialog !== 'edit' && dialog !== 'delete' && (
        <ConfirmDialog
          danger={dialog === 'suspend'}
          title={t(`${dialog}.title`, { name })}
          confirmLabel={t(`${dialog}.action`)}
          onConfirm={() => take(dialog, id)}
          onClose={close}
        >
          {t(`${dialog}.text`, { minutes: VISIT_MINUTES })}
        </ConfirmDialog>
      )}
    </>
  );
}

function DeleteDialog({
  company: { id, name },
  onClose,
}: {
  company: Company;
  onClose: () => void;
}) {
  const { t } = useTranslation(['companies', 'common']);
  const [typed, setTyped] = useState('');
  return (
    <ConfirmDialog
      danger
      title={t('delete.title', { name })}
      confirmLabel={t('common:delete')}
      disabled={typed.trim() !== name}
      more={
        <TextInput
          label={t('delete.confirm')}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      }
      onConfirm={() =>
        call(deleteCompany, { params: { id }, timeout: timings.send }).then(() =>
          refreshList('companies'),
        )
      }
      onClose={onClose}
    >
      {t('delete.text')}
    </ConfirmDialog>
  );
}
