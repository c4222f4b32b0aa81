import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { returnFromCompany } from '../../../appliance/contract/auth.ts';
import { useAccount } from '../../api/account.ts';
import { call } from '../../api/client.ts';
import { beginLeaving, getToken, renewToken } from '../../api/session.ts';
import classes from '../../app/shell/ChannelAlert.module.css';
import { formatTime } from '../../i18n/format.ts';
import { notifyError } from '../../ui/notify.ts';
import { switchTo } from './switch-to.ts';

/** Going back a little early spares the visitor the login page. */
const EARLY = 15_000;

export function VisitBanner({ endsAt }: { endsAt: string }) {
  const { t } = useTranslation('companies');
  const { tenantName } = useAccount();
  const { mutate: goBack, isPending } = useMutation({
    // The socket is about to be closed, which must not be taken for a lost session.
    onMutate: beginLeaving,
    mutationFn: async () => switchTo(await call(returnFromCompany), '/empresas'),
    onError(error) {
      const token = getToken();
      if (token) renewToken(token);
      notifyError(error);
    },
  });
  useEffect(() => {
    const left = Date.parse(endsAt) - Date.now();
    // A device whose clock runs ahead would otherwise be sent back on arrival.
    if (left <= 0) return undefined;
    const timer = setTimeout(() => goBack(), left - EARLY);
    return () => clearTimeout(timer);
  }, [endsAt, goBack]);

  return (
    <section className={classes.root} data-tone="info" aria-label={t('visit.label')}>
      <p className={classes.text}>
        {t('visit.text', { company: tenantName, time: formatTime(endsAt) })}
      </p>
      <Button
        size="compact-sm"
        variant="default"
        flex="none"
        loading={isPending}
        onClick={() => goBack()}
      >
        {t('visit.back')}
      </Button>
    </section>
  );
}
