import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURE } from './traffic.ts';

const GONE = ['sent', 'delivered', 'read', 'played'];

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

/** What the doubles took, under `channel address`, in order. */
function arrivals(tenants) {
  const all = tenants.flatMap(({ cloud, botLine, telegram }) => [
    ...[cloud, botLine].flatMap(({ id, number }) =>
      number.sent.map(({ to, text, template }) => ({
        place: `${id} ${to.replace('+', '')}`,
        text: text?.body ?? `Olá, ${template.components[0].parameters[0].text}! Temos novidades.`,
      })),
    ),
    ...telegram.bot.sent.map(({ chat_id, text }) => ({ place: `${telegram.id} ${chat_id}`, text })),
  ]);
  return grouped(all, ({ place }) => place);
}

async function seenBy(site, visitor) {
  const messages = [];
  for (let page; page?.nextCursor !== null; messages.unshift(...page.messages)) {
    const query = page ? `?cursor=${page.nextCursor}` : '';
    page = await site.insist(() => visitor.get(`${visitor.base}/messages${query}`));
  }
  return messages.filter(({ fromMe }) => !fromMe).map(({ body }) => body);
}

/** Compares the ledgers with the database. `problems` has the cases of each thing that must not happen. */
export async function reconcile(site, tenants, traffic, allowed) {
  const problems = {
    lost: [],
    doubled: [],
    'out of order': [],
    'in another company': [],
    'wrongly marked': [],
  };
  function compare(what, expected, found) {
    const counts = grouped(found, (text) => text);
    const wrong = {
      lost: expected.filter((text) => !counts.has(text)),
      doubled: [...counts]
        .filter(([text, all]) => all.length > 1 || !expected.includes(text))
        .map(([text]) => text),
    };
    const isComplete = wrong.lost.length + wrong.doubled.length === 0;
    wrong['out of order'] = isComplete
      ? found.filter((text, index) => text !== expected[index])
      : [];
    for (const [kind, texts] of Object.entries(wrong))
      problems[kind].push(...texts.map((text) => `${what}: ${text}`));
  }

  // In the order in which the desk shows them.
  const messages = await site.rows(`
    select m.tenant_id, m.channel_id, m.conversation_id, m.body, m.is_from_me, m.status, m.provider_id, m.origin,
      m.file_key, m.file_state, c.address
    from messages m join conversations c on c.id = m.conversation_id order by m.sent_at, m.id`);
  const stored = grouped(messages, ({ channel_id, address }) => `${channel_id} ${address}`);
  const placeOf = new Map(
    messages.map(({ body, channel_id, address }) => [body, `${channel_id} ${address}`]),
  );
  const arrived = arrivals(tenants);
  const campaigns = tenants.flatMap((tenant) =>
    tenant.phones.map((address) => ({
      tenant,
      address,
      channel: tenant.cloud,
      said: [],
      replied: [`Olá, E${tenant.id}R${address}! Temos novidades.`],
      pictures: 0,
    })),
  );

  for (const { tenant, channel, address, visitor, said, replied, pictures } of [
    ...traffic.conversations,
    ...campaigns,
  ]) {
    const place = address ? `${channel.id} ${address}` : placeOf.get(said[0]);
    const rows = stored.get(place) ?? [];
    const reached = visitor
      ? await seenBy(site, visitor)
      : (arrived.get(place) ?? []).map(({ text }) => text);
    stored.delete(place);
    arrived.delete(place);
    const bodies = (check) => rows.filter(check).map(({ body }) => body);
    compare(
      'stored from the customer',
      said,
      bodies((row) => !row.is_from_me),
    );
    compare(
      'stored to be sent',
      replied,
      bodies((row) => row.is_from_me),
    );
    // Only what is marked as being in doubt may have arrived or not.
    const hasGone = ({ status, body }) =>
      GONE.includes(status) || (status === 'unconfirmed' && reached.includes(body));
    compare('taken by the provider', bodies(hasGone), reached);
    problems['in another company'].push(
      ...bodies((row) => row.tenant_id !== tenant.id || row.channel_id !== channel.id),
    );
    const whole = bodies(
      ({ file_key }) =>
        file_key && readFileSync(join(site.place.home, 'media', file_key)).equals(PICTURE),
    );
    if (whole.length !== pictures)
      problems.lost.push(`pictures: ${whole.length} of ${pictures} in ${place}`);
  }
  problems['in another company'].push(
    ...[...stored.keys(), ...arrived.keys()].map((place) => `nobody is at ${place}`),
  );

  const byStatus = grouped(messages, ({ status }) => status);
  const count = (status) => byStatus.get(status)?.length ?? 0;
  const read = new Set((byStatus.get('read') ?? []).map(({ provider_id }) => provider_id));
  problems['wrongly marked'].push(
    ...(byStatus.get('pending') ?? []).map(({ body }) => `still pending: ${body}`),
    ...[...traffic.read].filter((id) => !read.has(id)).map((id) => `not read: ${id}`),
    ...(count('unconfirmed') > allowed.doubt ? ['more in doubt than the faults explain'] : []),
    ...(count('error') > allowed.refused ? ['more failures than were injected'] : []),
  );
  const origins = [...grouped(messages, ({ origin }) => origin)].map(
    ([origin, all]) => `${all.length} ${origin}`,
  );
  return {
    problems,
    summary: `${messages.length} messages (${origins.join(', ')}); ${count('unconfirmed')} unconfirmed, ${count('error')} refused`,
  };
}
