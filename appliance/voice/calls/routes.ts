import * as api from '../../contract/calls.ts';
import { route } from '../../platform/http/route.ts';
import { sendFile } from '../../platform/http/send-file.ts';
import type { Platform } from '../../platform/platform.ts';
import { accessRecording, listCalls } from './queries.ts';

export const callRoutes = ({ db, files }: Platform) => [
  route(api.listCalls, ({ actor, query }) => listCalls(db, actor, query, query.pageNumber)),
  route(
    api.getRecording,
    async (call) =>
      sendFile(files, call, await accessRecording(db, call.actor, call.params.id), call.query),
    { acceptsCookie: true },
  ),
];
