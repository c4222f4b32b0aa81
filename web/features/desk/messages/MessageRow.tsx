import { Button } from '@mantine/core';
import {
  IconArrowForwardUp,
  IconCircleDashed,
  IconMessage2Check,
  IconStar,
  IconTrash,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import {
  confirmMessage,
  type Failure,
  type Message,
  type Reaction,
  retryMessage,
} from '../../../../appliance/contract/messages.ts';
import { call } from '../../../api/client.ts';
import { notifyError } from '../../../ui/notify.ts';
import { useConversation } from '../conversation/context.ts';
import { useMinutesSince } from '../minutes.ts';
import { Bubble, Chip, Trouble } from './Bubble.tsx';
import { CommentActions, CommentLabel } from './comments.tsx';
import { MessageContent } from './MessageContent.tsx';
import { MessageMenu } from './MessageMenu.tsx';
import classes from './MessageRow.module.css';
import { isPublic, mayActOn } from './offers.ts';
import { Choices, Quotation, Remark } from './parts.tsx';
import { useTimelineActions } from './timeline-actions.ts';
import { isSkipped, isUndelivered } from './timeline.ts';
import { changeMessage } from './use-messages.ts';

interface Props {
  message: Message;
  startsRun: boolean;
}

export const MessageRow = memo(function MessageRow({ message, startsRun }: Props) {
  const { t } = useTranslation(['desk', 'conversation']);
  const { jumpTo } = useTimelineActions();
  const { notice, body, rule, quoted } = message;
  if (isSkipped(message)) {
    const what = rule ? t(`conversation:rules.${rule}`) : t('messages.origins.bot');
    return <Chip>{t('conversation:skipped', { rule: what })}</Chip>;
  }
  if (message.kind === 'notice') {
    return <Chip>{notice ? t(`messages.notices.${notice}`, { text: body }) : body}</Chip>;
  }

  return (
    <Bubble
      fromMe={message.fromMe}
      startsRun={startsRun}
      isPublic={isPublic(message)}
      time={message.timestamp}
      status={message.status}
      isEdited={message.editedAt !== null}
      menu={<MessageMenu message={message} />}
      below={
        <>
          {message.reactions.length > 0 && <Reactions reactions={message.reactions} />}
          <CommentActions comment={message} />
          <Failures message={message} />
        </>
      }
    >
      {message.deletedAt && <Remark icon={IconTrash}>{t('messages.deleted')}</Remark>}
      <CommentLabel message={message} />
      {message.story && (
        <Remark icon={IconCircleDashed}>{t(`messages.story.${message.story}`)}</Remark>
      )}
      {message.forwarded && <Remark icon={IconArrowForwardUp}>{t('messages.forwarded')}</Remark>}
      {message.template && (
        <Remark icon={IconMessage2Check}>
          {t('messages.template', { name: message.template })}
        </Remark>
      )}
      {rule === 'rating' && !message.fromMe && (
        <Remark icon={IconStar}>{t('conversation:score')}</Remark>
      )}
      {quoted && <Quotation quoted={quoted} onOpen={() => jumpTo(quoted.id)} />}
      <MessageContent message={message} />
      {message.buttons && <Choices label={t('messages.buttons')} choices={message.buttons} />}
    </Bubble>
  );
});

function Reactions({ reactions }: { reactions: Reaction[] }) {
  const { t } = useTranslation('desk');
  const { contact } = useConversation().ticket;
  const label = reactions
    .map(({ emoji, name, fromMe }) =>
      t('messages.reaction', {
        emoji,
        name: name ?? (fromMe ? t('messages.company') : contact.name),
      }),
    )
    .join(', ');
  const emojis = [...new Set(reactions.map(({ emoji }) => emoji))];
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- emoji are text, not a file
    <span className={classes.reactions} role="img" aria-label={label} title={label}>
      {emojis.join(' ')} {reactions.length > emojis.length && reactions.length}
    </span>
  );
}

function Failures({ message }: { message: Message }) {
  const { t } = useTranslation('desk');
  const { status, failure, changeFailure } = message;
  const explain = (cause: Failure | null) =>
    cause && { reason: t(`messages.failures.${cause.reason}`), detail: cause.detail };
  const isStuck = status === 'error' || status === 'unconfirmed';

  return (
    <>
      {(isStuck || (status === 'pending' && failure)) && (
        <Trouble
          title={t(`messages.statuses.${status}`)}
          isMild={status !== 'error'}
          {...explain(failure)}
        >
          {isStuck && <Remedies message={message} />}
        </Trouble>
      )}
      {status === 'sent' && <Undelivered message={message} />}
      {changeFailure && (
        <Trouble
          title={t(`messages.changeFailures.${changeFailure.change}`)}
          {...explain(changeFailure)}
        />
      )}
    </>
  );
}

function Undelivered({ message }: { message: Message }) {
  const { t } = useTranslation('desk', { keyPrefix: 'messages.undelivered' });
  const isLate = isUndelivered(
    message,
    useConversation().ticket,
    useMinutesSince(message.createdAt),
  );
  return isLate && <Trouble isMild title={t('title')} reason={t('reason')} />;
}

function Remedies({ message }: { message: Message }) {
  const { t } = useTranslation('desk');
  const { ticket } = useConversation();
  const settle = useMutation({
    mutationFn: (remedy: typeof retryMessage | typeof confirmMessage) =>
      changeMessage(() => call(remedy, { params: { messageId: message.id } })),
    onError: notifyError,
  });
  if (!mayActOn(message, ticket)) return null;

  const look = { variant: 'default', size: 'compact-xs', h: 26, disabled: settle.isPending };
  return (
    <>
      <Button {...look} onClick={() => settle.mutate(retryMessage)}>
        {t('messages.sendAgain')}
      </Button>
      {message.status === 'unconfirmed' && (
        <Button {...look} onClick={() => settle.mutate(confirmMessage)}>
          {t('messages.markSent')}
        </Button>
      )}
    </>
  );
}
