import { CloseButton } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { dueDateQuery, useCan } from '../../api/account.ts';
import { useExtras } from '../../api/site.ts';
import { formatBytes, formatDay } from '../../i18n/format.ts';
import classes from './ChannelAlert.module.css';

/** The platform's notice, and the warnings that the company's plan or storage is running out. */
export function Banner() {
  const { t } = useTranslation();
  const { banner, storage } = useExtras() ?? {};
  const { graceUntil, dueTime } = useQuery(dueDateQuery).data ?? {};
  const isAdmin = useCan('settings.manage');
  return (
    <>
      {banner && <Notice name="notice" version={banner.text} {...banner} />}
      {isAdmin && graceUntil && (
        <Notice
          name="grace"
          version={graceUntil}
          tone="warning"
          text={t('graceUntil', {
            day: [formatDay(graceUntil), dueTime].filter(Boolean).join(', '),
          })}
        />
      )}
      {storage && (
        <Notice
          name="storage"
          version={String(Math.floor((10 * storage.used) / storage.quota))}
          tone="warning"
          text={t('storageUsed', {
            used: formatBytes(storage.used),
            quota: formatBytes(storage.quota),
          })}
        />
      )}
    </>
  );
}

interface NoticeProps {
  name: 'notice' | 'storage' | 'grace';
  /** Dismissed, it stays away until this changes or the browser is reopened. */
  version: string;
  text: string;
  tone: string;
}

function Notice({ name, version, text, tone }: NoticeProps) {
  const { t } = useTranslation(['shell', 'common']);
  const [dismissed, dismiss] = useSessionStorage({
    key: `balcao.${name}.dismissed`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  if (version === dismissed) return null;
  return (
    <section
      className={classes.root}
      data-tone={tone}
      aria-label={t(name === 'notice' ? name : `common:${name}`)}
    >
      <p className={classes.text}>{text}</p>
      <CloseButton
        c="inherit"
        variant="transparent"
        aria-label={t('channelAlert.dismiss')}
        onClick={() => dismiss(version)}
      />
    </section>
  );
}
