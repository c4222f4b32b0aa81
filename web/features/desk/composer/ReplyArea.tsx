import { Button, Text } from '@mantine/core';
import { IconMessage2Check, IconNotes } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { formatDateTime } from '../../../i18n/format.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { NoteComposer } from '../../notes/NoteComposer.tsx';
import { useConversation } from '../conversation/context.ts';
import { Assistant } from './Assistant.tsx';
import { Composer } from './Composer.tsx';
import classes from './Composer.module.css';
import { prepare } from './drafts.ts';
import { useDraft, useUnsent } from './unsent.ts';

const ScheduleDialog = onDemand(
  async () => (await import('../../schedules/ScheduleDialog.tsx')).ScheduleDialog,
);
const CarouselDialog = onDemand(
  async () => (await import('../carousel/CarouselDialog.tsx')).CarouselDialog,
);
const TemplateDialog = onDemand(
  async () => (await import('../templates/TemplateDialog.tsx')).TemplateDialog,
);

/** The composer, or what stands in for it. The dialogs are here so that they outlive a change of the two. */
export function ReplyArea() {
  const { t } = useTranslation('notes');
  const { ticket, channel, closedWindow, composer } = useConversation();
  const { drafts } = useUnsent();
  const { isNoting } = useDraft(ticket.id);
  const [dialog, setDialog] = useState<'template' | 'carousel' | 'schedule'>();
  const close = () => setDialog(undefined);
  const onTemplate = channel?.capabilities.templates ? () => setDialog('template') : undefined;

  function setNoting(isOn: boolean) {
    flushSync(() => drafts.change(ticket.id, { isNoting: isOn }));
    const field = composer.current;
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  const noteButton = (
    <Button
      variant="default"
      leftSection={<IconNotes size={16} aria-hidden />}
      onClick={() => setNoting(true)}
    >
      {t('write')}
    </Button>
  );

  return (
    <>
      {isNoting ? (
        <NoteComposer onClose={() => setNoting(false)} />
      ) : !ticket.can.reply ? (
        <WhyNoReply>{noteButton}</WhyNoReply>
      ) : closedWindow ? (
        <WindowClosed closedAt={closedWindow.closesAt} onTemplate={onTemplate}>
          {noteButton}
        </WindowClosed>
      ) : (
        <Composer
          onTemplate={onTemplate}
          onCarousel={() => setDialog('carousel')}
          onSchedule={() => setDialog('schedule')}
          onNote={() => setNoting(true)}
        />
      )}
      {dialog === 'template' && <TemplateDialog onClose={close} />}
      {dialog === 'carousel' && <CarouselDialog onClose={close} />}
      {dialog === 'schedule' && <ScheduleDraft onClose={close} />}
    </>
  );
}

/** Schedules the draft's text and first file, and takes them out of the draft. */
function ScheduleDraft({ onClose }: { onClose: () => void }) {
  const { id, contact, whatsappId } = useConversation().ticket;
  const { drafts } = useUnsent();
  const { body, files } = useDraft(id);
  return (
    <ScheduleDialog
      start={{ contact, whatsappId, body, file: files[0] }}
      onSaved={(isFileUsed) =>
        drafts.change(id, { body: '', files: files.slice(isFileUsed ? 1 : 0) })
      }
      onClose={onClose}
    />
  );
}

function WhyNoReply({ children }: { children: ReactNode }) {
  const { status, closedAt, username, can } = useConversation().ticket;
  const { t } = useTranslation('desk');
  function reason() {
    if (can.accept) return t('conversation.acceptToReply');
    if (status === 'closed' && closedAt) {
      return t('conversation.resolved', { when: formatDateTime(closedAt) });
    }
    return username ? t('conversation.servedBy', { name: username }) : t('conversation.readOnly');
  }
  return (
    <div className={classes.readOnly}>
      <output>{reason()}</output>
      {can.read && <Assistant canWrite={false} />}
      {children}
    </div>
  );
}

interface Props {
  /** Null if the customer has never written. */
  closedAt: string | null;
  onTemplate: (() => void) | undefined;
  children: ReactNode;
}

function WindowClosed({ closedAt, onTemplate, children }: Props) {
  const { t } = useTranslation('templates');
  const { ticket, channel } = useConversation();
  const hasDraft = prepare(useDraft(ticket.id)) !== 'empty';
  const { windowHours, agentWindowHours, commentReplies = [] } = channel?.capabilities ?? {};
  const hasComments = commentReplies.length > 0;

  function title() {
    if (!closedAt) return t(hasComments ? 'window.neverInPrivate' : 'window.neverOpened');
    const when = formatDateTime(closedAt);
    return agentWindowHours
      ? t('window.closedDays', { days: agentWindowHours / 24, when })
      : t('window.closed', { hours: windowHours, when });
  }

  return (
    <div className={`${classes.root} ${classes.closed}`}>
      <output>
        <Text span display="block" size="sm" fw={600}>
          {title()}
        </Text>
        <Text span display="block" size="sm" c="dimmed">
          {t(onTemplate ? 'window.useTemplate' : 'window.wait')}{' '}
          {hasComments && t('window.comments')} {hasDraft && t('window.draftKept')}
        </Text>
      </output>
      {children}
      {onTemplate && (
        <Button leftSection={<IconMessage2Check size={16} aria-hidden />} onClick={onTemplate}>
          {t('send')}
        </Button>
      )}
    </div>
  );
}
