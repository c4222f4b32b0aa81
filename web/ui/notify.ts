import { notifications } from '@mantine/notifications';
import { exists, t } from 'i18next';
import type { ErrorCode } from '../../appliance/contract/errors.ts';
import { ApiError, type TransportCode } from '../api/api-error.ts';
import { formatBytes } from '../i18n/format.ts';

const isKnown = (code: string): code is ErrorCode | TransportCode =>
  /^[A-Z_]+$/.test(code) && exists(`errors:${code}.description`);

/** What the refusal says about this very case, which helps more than the code's general advice. */
function particulars({ code, details = {} }: ApiError): string | undefined {
  const { limit, name, detail, retryAfterSeconds } = details;
  if (retryAfterSeconds) return t('errors:particulars.wait', { count: retryAfterSeconds });
  if (code === 'ERR_TICKET_TAKEN' && name) return t('errors:particulars.takenBy', { name });
  if (/^ERR_(PROVIDER|SERVICE|MAIL)_REFUSED$/.test(code) && detail)
    return t('errors:particulars.said', { detail });
  if (limit === undefined) return undefined;
  if (code === 'ERR_TOO_MANY_FILES') return t('errors:particulars.limit', { limit });
  if (code !== 'ERR_FILE_TOO_LARGE' && code !== 'ERR_BODY_TOO_LARGE') return undefined;
  const size = { limit: formatBytes(limit), name };
  return t(name ? 'errors:particulars.fileLimit' : 'errors:particulars.limit', size);
}

/** What happened and what to do about it, in the user's language. */
export function explainError(error: unknown): { description: string; detail: string } {
  const known = error instanceof ApiError && isKnown(error.code) ? error.code : 'unknown';
  const particular = error instanceof ApiError ? particulars(error) : undefined;
  return {
    description: t(`errors:${known}.description`),
    detail: particular ?? t(`errors:${known}.detail`),
  };
}

export function errorText(error: unknown): string {
  const { description, detail } = explainError(error);
  return `${description}. ${detail}`;
}

// Mantine shows one notification for each id, so many calls that fail alike make one notice.
function show(color: string, message: string, autoClose: number, title?: string): void {
  notifications.show({
    id: `${title}${message}`,
    role: color === 'green' ? 'status' : 'alert',
    closeButtonProps: { 'aria-label': t('close') },
    withBorder: true,
    color,
    title,
    message,
    autoClose,
  });
}

export function notifyError(error: unknown): void {
  const { description, detail } = explainError(error);
  show('red', detail, 10_000, description);
}

export const notifyWarning = (text: string) => show('yellow', text, 7000);
export const notifySuccess = (text: string) => show('green', text, 4000);
