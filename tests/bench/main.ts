// npm run bench -- [--database sqlite|postgres] [--parts idle,rates,sockets,one-large,fifty] [--rows intake,open] [--home DIR] [--url URL]
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { measureAtScale } from './enlarge.ts';
import { measureIdle } from './idle.ts';
import { closeConnections } from './load.ts';
import { measureRates } from './rates.ts';
import { openSite } from './site.ts';
import { measureSockets } from './sockets.ts';

const text = (usual?) => ({ type: 'string', default: usual });
const { values } = parseArgs({
  options: {
    database: text('sqlite,postgres'),
    parts: text('idle,rates,sockets'),
    rows: text(),
    seconds: text('2'),
    rounds: text('5'),
    home: text(),
    url: text(),
  },
});
const pace = {
  only: values.rows?.split(','),
  seconds: Number(values.seconds),
  rounds: Number(values.rounds),
};
const parts = {
  idle: measureIdle,
  rates: (site) => measureRates(site, pace),
  sockets: measureSockets,
  'one-large': (site) => measureAtScale(site, pace, false),
  fifty: (site) => measureAtScale(site, pace, true),
};

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const database of values.database.split(',')) {
  const site = await openSite(database, values);
  try {
    for (const part of values.parts.split(',')) {
      console.log(`${database}: ${part}`);
      console.table(await parts[part](site));
    }
  } finally {
    closeConnections();
    await site.close();
  }
}
