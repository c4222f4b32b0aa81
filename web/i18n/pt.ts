import { alerts } from './pt/alerts.ts';
import { channels } from './pt/channels.ts';
import { chat } from './pt/chat.ts';
import { common } from './pt/common.ts';
import { conversation } from './pt/conversation.ts';
import { desk } from './pt/desk.ts';
import { errors } from './pt/errors.ts';
import { notes } from './pt/notes.ts';
import { palette } from './pt/palette.ts';
import { profile } from './pt/profile.ts';
import { quickMessages } from './pt/quick-messages.ts';
import { schedules } from './pt/schedules.ts';
import { search } from './pt/search.ts';
import { shell } from './pt/shell.ts';
import { templates } from './pt/templates.ts';
import { validation } from './pt/validation.ts';

export const texts = {
  alerts,
  channels,
  chat,
  common,
  conversation,
  desk,
  errors,
  notes,
  palette,
  profile,
  quickMessages,
  schedules,
  search,
  shell,
  templates,
  validation,
};
