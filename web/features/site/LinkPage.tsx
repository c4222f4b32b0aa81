import { Button } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useExtras } from '../../api/site.ts';
import { NotFound } from '../../app/NotFound.tsx';
import { Page } from '../../ui/Page.tsx';
import { Framed } from './Framed.tsx';
import classes from './site.module.css';

export function LinkPage() {
  const { t } = useTranslation('site');
  const extras = useExtras();
  const { pathname } = useLocation();
  const link = extras?.[pathname === '/link2' ? 'link2' : 'link1'];
  if (!link) return extras && <NotFound />;
  return (
    <Page
      title={link.label}
      // Some sites refuse to show inside another.
      action={
        <Button
          component="a"
          href={link.url}
          target="_blank"
          variant="default"
          leftSection={<IconExternalLink size={16} aria-hidden />}
        >
          {t('newTab')}
        </Button>
      }
    >
      <Framed title={link.label} src={link.url} className={classes.linked} />
    </Page>
  );
}
