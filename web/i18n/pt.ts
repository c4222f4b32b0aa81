import { alerts } from './pt/alerts.ts';
import { auth } from './pt/auth.ts';
import { channelMessages } from './pt/channel-messages.ts';
import { channels } from './pt/channels.ts';
import { chat } from './pt/chat.ts';
import { closingReasons } from './pt/closing-reasons.ts';
import { common } from './pt/common.ts';
import { conversation } from './pt/conversation.ts';
import { desk } from './pt/desk.ts';
import { errors } from './pt/errors.ts';
import { farewells } from './pt/farewells.ts';
import { home } from './pt/home.ts';
import { hours } from './pt/hours.ts';
import { notes } from './pt/notes.ts';
import { outages } from './pt/outages.ts';
import { palette } from './pt/palette.ts';
import { panel } from './pt/panel.ts';
import { profile } from './pt/profile.ts';
import { queues } from './pt/queues.ts';
import { quickMessages } from './pt/quick-messages.ts';
import { schedules } from './pt/schedules.ts';
import { search } from './pt/search.ts';
import { settings } from './pt/settings.ts';
import { shell } from './pt/shell.ts';
import { tags } from './pt/tags.ts';
import { tasks } from './pt/tasks.ts';
import { teams } from './pt/teams.ts';
import { templates } from './pt/templates.ts';
import { users } from './pt/users.ts';
import { validation } from './pt/validation.ts';

export const texts = {
  alerts,
  auth,
  channelMessages,
  channels,
  chat,
  closingReasons,
  common,
  conversation,
  desk,
  errors,
  farewells,
  home,
  hours,
  notes,
  outages,
  palette,
  panel,
  profile,
  queues,
  quickMessages,
  schedules,
  search,
  settings,
  shell,
  tags,
  tasks,
  teams,
  templates,
  users,
  validation,
};
