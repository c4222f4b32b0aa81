import { Button, Group, Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { refresh } from '../../api/query-client.ts';
import { loadSite } from '../../api/site.ts';
import { FailureAlert } from '../../ui/FailureAlert.tsx';
import { notifySuccess } from '../../ui/notify.ts';
import { Panel } from '../../ui/Panel.tsx';
import type { Submission } from '../../ui/use-api-form.ts';

export async function showSaved(news: string = t('site:saved')): Promise<void> {
  await Promise.all([refresh('site-settings', 'extras'), loadSite()]);
  notifySuccess(news);
}

interface Props {
  title: string;
  hint?: string;
  form: Submission;
  submitLabel?: string;
  /** Beside the button that saves. */
  other?: ReactNode;
  children: ReactNode;
}

/** A section of a page that is saved by itself. */
export function FormPanel({ title, hint, form, submitLabel = t('save'), other, children }: Props) {
  return (
    <Panel title={title}>
      <form noValidate onSubmit={form.handleSubmit}>
        <Stack>
          {hint && (
            <Text size="sm" c="dimmed">
              {hint}
            </Text>
          )}
          {children}
          <FailureAlert error={form.failure} />
          <Group gap="xs">
            <Button type="submit" loading={form.isSending}>
              {submitLabel}
            </Button>
            {other}
          </Group>
        </Stack>
      </form>
    </Panel>
  );
}
