import { Alert, Button, Group } from '@mantine/core';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router-dom';
import { ApiError } from '../../../api/client.ts';
import { getToken } from '../../../api/session.ts';
import { ConfirmDialog } from '../../../ui/ConfirmDialog.tsx';
import { explainError, notifyError } from '../../../ui/notify.ts';
import type { Autosave } from './use-autosave.ts';

/** Saves before leaving, and says so when the draft cannot be saved. */
export function Unsaved({ autosave: { save, isSaved, failure } }: { autosave: Autosave }) {
  const { t } = useTranslation(['flows', 'common']);
  const blocker = useBlocker(() => !isSaved && Boolean(getToken()));
  const isLeaving = blocker.state === 'blocked';
  const saveAndLeave = useEffectEvent(() => save().then(blocker.proceed, () => {}));
  useEffect(() => {
    if (isLeaving) void saveAndLeave();
  }, [isLeaving]);

  if (!failure) return null;
  const overwrite = failure instanceof ApiError && failure.code === 'ERR_FLOW_CHANGED';
  return (
    <>
      <Alert color="red" radius={0} py="xs" flex="none">
        <Group gap="sm">
          {t('builder.unsaved')} {explainError(failure).description}.
          <Button size="xs" color="red" onClick={() => save({ overwrite }).catch(notifyError)}>
            {t(overwrite ? 'builder.keepMine' : 'common:retry')}
          </Button>
          {overwrite && (
            <Button size="xs" variant="default" onClick={() => location.reload()}>
              {t('builder.takeTheirs')}
            </Button>
          )}
        </Group>
      </Alert>
      {isLeaving && (
        <ConfirmDialog
          danger
          title={t('builder.leaveTitle')}
          confirmLabel={t('builder.leave')}
          onConfirm={async () => blocker.proceed()}
          onClose={blocker.reset}
        >
          {t('builder.leaveText')}
        </ConfirmDialog>
      )}
    </>
  );
}
