import { done } from '../../contract/fields.ts';
import * as api from '../../contract/tasks.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { audit, authorOf } from '../audit/audit.ts';
import { listTasks, presentTask } from './queries.ts';
import { createTask, deleteTask, updateTask } from './tasks.ts';

export const taskRoutes = ({ db, clock }: Platform) => [
  route(api.listTasks, ({ actor, query }) => listTasks(db, actor, query, clock.now())),
  route(api.createTask, async ({ actor, body }) =>
    presentTask(db, await db.write((tx) => createTask(tx, actor, body)), clock.now()),
  ),
  route(api.updateTask, async ({ actor, params, body }) =>
    presentTask(db, await db.write((tx) => updateTask(tx, actor, params.id, body)), clock.now()),
  ),
  route(api.deleteTask, async (call) => {
    const { actor, params } = call;
    await db.write(async (tx) => {
      await deleteTask(tx, actor, params.id);
      await audit(tx, authorOf(call), 'task.deleted', params.id);
    });
    return done;
  }),
];
