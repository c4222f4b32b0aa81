import { Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { listReports, reportGroups } from '../../../appliance/contract/reports.ts';
import { call } from '../../api/client.ts';
import { currentLanguage } from '../../i18n/i18n.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import classes from './reports.module.css';

export function ReportsPage() {
  const { t } = useTranslation('reports');
  const language = currentLanguage();
  const list = useQuery({
    queryKey: ['reports', language],
    queryFn: ({ signal }) => call(listReports, { query: { language }, signal }),
  });
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={list} skeleton={[96, 96, 96]}>
        {({ reports }) =>
          reportGroups
            .filter((group) => reports.some((report) => report.group === group))
            .map((group) => (
              <section key={group}>
                <Title order={2} mb="sm">
                  {t(`groups.${group}`)}
                </Title>
                <div className={classes.entries}>
                  {reports
                    .filter((report) => report.group === group)
                    .map(({ path, title, description }) => (
                      <Link key={path} to={path} className={classes.entry}>
                        <Text size="sm" fw={600}>
                          {title}
                        </Text>
                        <Text size="sm" c="dimmed">
                          {description}
                        </Text>
                      </Link>
                    ))}
                </div>
              </section>
            ))
        }
      </Loaded>
    </Page>
  );
}
