import { Button, Menu, Text } from '@mantine/core';
import { IconListDetails, IconMessagePlus, IconSparkles, IconWand } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  draftReply,
  improveText,
  summariseTicket,
} from '../../../../appliance/contract/assistant.ts';
import { timings } from '../../../../appliance/contract/limits.ts';
import { call } from '../../../api/client.ts';
import { Dialog, DialogActions } from '../../../ui/Dialog.tsx';
import { notifyError } from '../../../ui/notify.ts';
import { typeInto } from '../../quick-messages/type-into.ts';
import { useConversation } from '../conversation/context.ts';
import { IconButton } from '../IconButton.tsx';
import { useDraft, useUnsent } from './unsent.ts';

export function AssistantMenu({ canWrite }: { canWrite: boolean }) {
  const { t } = useTranslation(['integrations', 'common']);
  const { ticket, composer } = useConversation();
  const { drafts } = useUnsent();
  const { body, note } = useDraft(ticket.id);
  const [summary, setSummary] = useState<string>();
  const work = useMutation({
    mutationFn: (ask: () => Promise<{ text: string }>) => ask(),
    onError: notifyError,
  });
  const about = { params: { id: ticket.id }, timeout: timings.send };

  /** Takes the place of `former`, unless the agent has typed since: then it follows their text. Ctrl+Z undoes it. */
  const writeOver =
    (former: string) =>
    ({ text }: { text: string }) => {
      const field = composer.current;
      if (!field) return;
      const end = field.value.length;
      if (field.value === former || end === 0) typeInto(field, text, [0, end]);
      else typeInto(field, `\n\n${text}`, [end, end]);
    };

  return (
    <>
      <Menu position="top-start">
        <Menu.Target>
          <IconButton icon={IconSparkles} label={t('assistant.label')} loading={work.isPending} />
        </Menu.Target>
        <Menu.Dropdown>
          {canWrite && (
            <>
              <Menu.Item
                leftSection={<IconWand size={16} aria-hidden />}
                disabled={body.trim() === ''}
                onClick={() =>
                  work.mutate(
                    () => call(improveText, { body: { text: body }, timeout: timings.send }),
                    { onSuccess: writeOver(body) },
                  )
                }
              >
                {t('assistant.improve')}
              </Menu.Item>
              <Menu.Item
                leftSection={<IconMessagePlus size={16} aria-hidden />}
                onClick={() =>
                  work.mutate(() => call(draftReply, about), { onSuccess: writeOver('') })
                }
              >
                {t('assistant.draft')}
              </Menu.Item>
            </>
          )}
          <Menu.Item
            leftSection={<IconListDetails size={16} aria-hidden />}
            onClick={() =>
              work.mutate(() => call(summariseTicket, about), {
                onSuccess: ({ text }) => setSummary(text),
              })
            }
          >
            {t('assistant.summarise')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {summary !== undefined && (
        <Dialog title={t('assistant.summary')} size="lg" onClose={() => setSummary(undefined)}>
          <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
            {summary}
          </Text>
          <Text size="xs" c="dimmed" mt="sm">
            {t('assistant.caution')}
          </Text>
          <DialogActions>
            <Button
              variant="default"
              onClick={() =>
                drafts.change(ticket.id, {
                  isNoting: true,
                  note: [note, summary].filter(Boolean).join('\n\n'),
                })
              }
            >
              {t('assistant.asNote')}
            </Button>
            <Button data-autofocus onClick={() => setSummary(undefined)}>
              {t('common:close')}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
