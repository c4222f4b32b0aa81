import { CloseButton } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { useExtras } from '../../api/site.ts';
import classes from './ChannelAlert.module.css';

/** The platform's notice. Dismissed, it stays away until its text changes or the browser is reopened. */
export function Banner() {
  const { t } = useTranslation('shell');
  const banner = useExtras()?.banner;
  const [dismissed, dismiss] = useSessionStorage({
    key: 'balcao.banner.dismissed',
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  if (!banner || banner.text === dismissed) return null;
  return (
    <section className={classes.root} data-tone={banner.tone} aria-label={t('notice')}>
      <p className={classes.text}>{banner.text}</p>
      <CloseButton
        c="inherit"
        variant="transparent"
        aria-label={t('channelAlert.dismiss')}
        onClick={() => dismiss(banner.text)}
      />
    </section>
  );
}
