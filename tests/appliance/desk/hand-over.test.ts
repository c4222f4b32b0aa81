import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { onPostgres } from '../../support/environment.ts';
import { eventually } from '../../support/eventually.ts';

const app = useAppliance();

/** Makes each look at the leases come back after the writes that were under way when it began. */
function lag(db) {
  const [all, write] = [db.all.bind(db), db.write.bind(db)];
  const looks = { count: 0 };
  db.write = (action) => pause(100).then(() => write(action));
  db.all = async (statement) => {
    const rows = await all(statement);
    if (statement.text.includes('left join channel_leases')) {
      await pause(600);
      looks.count++;
    }
    return rows;
  };
  return looks;
}

test.runIf(onPostgres)(
  'a server that joins is handed its share, and no other channel reconnects',
  async () => {
    const company = await app.company();
    const [handed, kept] = [await company.addTelegram(), await company.addTelegram()];
    const looks = lag(app.db);
    await app.another();

    const holders = sql`select count(distinct holder) as count from channel_leases`;
    await eventually(async () => (await app.db.count(holders)) === 2, 'the hand-over');
    const settled = looks.count + 4;
    await eventually(() => looks.count >= settled, 'four more looks');

    const connections = () => [handed, kept].map(({ bot }) => bot.callsTo('getMe').length);
    await expect.poll(connections).toEqual([2, 1]);
    expect(await app.db.count(holders)).toBe(2);
  },
);
