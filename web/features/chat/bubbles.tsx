import { Button, Group, Text, VisuallyHidden } from '@mantine/core';
import { IconDownload, IconFile } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatMessage } from '../../../appliance/contract/chat.ts';
import { addressOf } from '../../api/encode.ts';
import { formatBytes, formatTime } from '../../i18n/format.ts';
import { errorText } from '../../ui/notify.ts';
import { splitLinks } from '../desk/messages/links.ts';
import classes from './bubbles.module.css';
import { attempt, discard, type Unsent } from './outbox.ts';

interface Props {
  message: ChatMessage;
  /** The message before it is someone else's, or of another day. */
  startsRun: boolean;
  isInTeam: boolean;
}

export function SentBubble({ message, startsRun, isInTeam }: Props) {
  const { t } = useTranslation('chat');
  const { fromMe, sender, file, body, createdAt } = message;
  return (
    <div
      className={classes.line}
      data-from-me={fromMe || undefined}
      data-starts={startsRun || undefined}
    >
      {startsRun && isInTeam && !fromMe ? (
        <Text size="xs" c="dimmed" fw={500} px={4}>
          {sender.name}
        </Text>
      ) : (
        <VisuallyHidden>{fromMe ? t('you') : sender.name}</VisuallyHidden>
      )}
      <div className={classes.bubble}>
        {file && <SentFile file={file} />}
        <Words text={body} />
        <time dateTime={createdAt} className={classes.time}>
          {formatTime(createdAt)}
        </time>
      </div>
    </div>
  );
}

export function UnsentBubble({ message }: { message: Unsent }) {
  const { t } = useTranslation(['chat', 'common']);
  const { file, body, failure } = message;
  return (
    <div className={classes.line} data-from-me>
      <div className={classes.bubble}>
        {file && (
          <span className={classes.file}>
            <FileFacts name={file.name} size={file.size} />
          </span>
        )}
        <Words text={body} />
        {!failure && <span className={classes.time}>{t('sending')}</span>}
      </div>
      {Boolean(failure) && (
        <Group role="alert" gap={6} mt={4} justify="flex-end">
          <Text size="xs" c="var(--mantine-color-error)">
            {errorText(failure)}
          </Text>
          <Button size="compact-sm" variant="default" onClick={() => attempt(message)}>
            {t('common:retry')}
          </Button>
          <Button size="compact-sm" variant="default" onClick={() => discard(message)}>
            {t('discard')}
          </Button>
        </Group>
      )}
    </div>
  );
}

function Words({ text }: { text: string }) {
  if (!text) return null;
  return (
    <span className={classes.words} dir="auto">
      {splitLinks(text).map((part, position) =>
        part.href ? (
          <a key={position} href={part.href} target="_blank" rel="noopener noreferrer">
            {part.text}
          </a>
        ) : (
          part.text
        ),
      )}
    </span>
  );
}

function FileFacts({ name, size }: { name: string; size: number }) {
  return (
    <>
      <IconFile size={22} stroke={1.5} aria-hidden />
      <span className={classes.fileName}>
        {name} <small>{formatBytes(size)}</small>
      </span>
    </>
  );
}

function SentFile({ file }: { file: NonNullable<ChatMessage['file']> }) {
  const { t } = useTranslation('chat');
  const [isBroken, setBroken] = useState(false);
  const { name, url, thumbnailUrl, mimeType } = file;

  if (thumbnailUrl && mimeType.startsWith('image/') && !isBroken)
    return (
      <a className={classes.picture} href={addressOf(url)} target="_blank" rel="noopener">
        <img
          src={addressOf(thumbnailUrl)}
          alt={name}
          loading="lazy"
          onError={() => setBroken(true)}
        />
      </a>
    );
  return (
    <a
      className={classes.file}
      href={addressOf(`${url}?download=true`)}
      download
      aria-label={`${t('download', { name })} ${formatBytes(file.size)}`}
    >
      <FileFacts name={name} size={file.size} />
      <IconDownload size={18} aria-hidden />
    </a>
  );
}
