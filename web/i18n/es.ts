import { alerts } from './es/alerts.ts';
import { channels } from './es/channels.ts';
import { chat } from './es/chat.ts';
import { common } from './es/common.ts';
import { conversation } from './es/conversation.ts';
import { desk } from './es/desk.ts';
import { errors } from './es/errors.ts';
import { notes } from './es/notes.ts';
import { palette } from './es/palette.ts';
import { profile } from './es/profile.ts';
import { quickMessages } from './es/quick-messages.ts';
import { schedules } from './es/schedules.ts';
import { search } from './es/search.ts';
import { shell } from './es/shell.ts';
import { templates } from './es/templates.ts';
import { validation } from './es/validation.ts';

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
