import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok } from '../../support/client.ts';
import { onPostgres } from '../../support/environment.ts';
import { eventually } from '../../support/eventually.ts';
import { addCloudWith, draftCampaign, nudge } from '../../support/outreach.ts';

const app = useAppliance();

// The full run costs several times as much on PostgreSQL, where a tenth meets the same races.
const PEOPLE = onPostgres ? 300 : 3000;
const CRASHES = [1, 4, 8].map((tenths) => (PEOPLE / 10) * tenths);
const OPT_OUT_AT = PEOPLE / 3;
const phoneOf = (index) => `5531987${String(index).padStart(6, '0')}`;

/** As if it were killed: the outcome of the send under way is never saved. */
function cripple({ db }) {
  const write = db.write.bind(db);
  db.write = async (action) =>
    String(action).includes('settleAttempt') ? undefined : write(action);
}

test(
  `${PEOPLE} recipients, two workers and three crashes: nobody is reached twice`,
  { timeout: 10 * MINUTE },
  async () => {
    const company = await app.company();
    const { admin } = company;
    const channel = await addCloudWith(company);
    const { number } = channel;
    const rows = Array.from(
      { length: PEOPLE - 1 },
      (_, index) => `Cliente ${1000 + index};${phoneOf(index)}`,
    );
    const content = ['nome;telefone', ...rows, 'Marta;5531988880142', 'Marta;553188880142'].join(
      '\n',
    );
    const upload = await ok(
      admin.post('/contacts/import', form({}, { name: 'clientes.csv', content })),
    );
    await eventually(
      async () => (await ok(admin.get(`/contacts/imports/${upload.id}`))).status === 'done',
    );
    const campaign = await draftCampaign(company, channel, []);
    expect((await ok(campaign.act('contacts', { filter: {} }))).added).toBe(PEOPLE);

    // `app` is always the elder of the two, which holds the channel.
    let standby = await app.another();
    const leaver = number.customer({ phone: phoneOf(2 * OPT_OUT_AT) });
    const templates = () => number.sent.filter(({ type }) => type === 'template');
    let accepted = 0;
    let wake = () => {};
    number.beforeAnswer = async ({ type }) => {
      if (type !== 'template') return;
      accepted++;
      if (accepted === OPT_OUT_AT) {
        const timestamp = String(Math.floor(app.clock.now() / SECOND));
        await number.post(app.url, leaver.message({ text: { body: 'Sair' }, timestamp }));
      }
      if (CRASHES.includes(accepted)) cripple(app);
      else app.clock.advance(20 * SECOND);
      if (CRASHES.includes(accepted) || accepted === PEOPLE - 1) wake();
    };
    const milestone = () => new Promise<void>((resolve) => (wake = resolve));

    let reached = milestone();
    await campaign.launch();
    for (let crashes = 1; crashes <= CRASHES.length; crashes++) {
      await reached;
      reached = milestone();
      await app.runtime.close();
      const { runtime, platform, db, operator, url } = standby;
      Object.assign(app, { runtime, platform, db, operator, url });
      await admin.renew();
      await eventually(async () => (await campaign.show()).counts.unconfirmed === crashes);
      standby = await app.another();
      nudge(app);
    }
    await reached;
    const { counts } = await campaign.runUntil(({ status }) => status === 'finished');
    await standby.runtime.close();

    expect(counts).toEqual({
      sent: PEOPLE - 1 - CRASHES.length,
      unconfirmed: CRASHES.length,
      skipped: 1,
    });
    const reachedNumbers = templates().map(({ to }) => to);
    expect([reachedNumbers.length, new Set(reachedNumbers).size]).toEqual([PEOPLE - 1, PEOPLE - 1]);
    expect(reachedNumbers.filter((to) => to.endsWith('88880142'))).toHaveLength(1);
    expect(reachedNumbers).not.toContain(`+${leaver.phone}`);
    const inDoubt = await campaign.recipients('status=unconfirmed');
    expect(inDoubt.map(({ contact }) => `+${contact.number}`)).toEqual(
      CRASHES.map((nth) => reachedNumbers[nth - 1]),
    );
  },
);
