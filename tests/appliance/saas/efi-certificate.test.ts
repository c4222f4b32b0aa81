import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { mountGateway } from '../../doubles/payments.ts';
import { startServices } from '../../doubles/service.ts';
import { ok } from '../../support/client.ts';
import { freshEnvironment } from '../../support/environment.ts';
import { ServerProcess } from '../../support/process.ts';

const TRUSTED = join(import.meta.dirname, '../../doubles/loopback.crt');

// Only a process of its own can be told to trust the double.
test("every call to Efí shows the account's certificate", async () => {
  const services = await startServices();
  const gateway = mountGateway(services, 'efi');
  const pfx = Buffer.from(gateway.account.certificate, 'base64');
  const callers = [];
  const front = createServer({ pfx, ca: readFileSync(TRUSTED), requestCert: true }, (socket) => {
    callers.push(socket.getPeerCertificate().subject.CN);
    pipeline(socket, connect(Number(new URL(services.url).port), '127.0.0.1'), socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const server = new ServerProcess(
    { ...(await freshEnvironment()), NODE_EXTRA_CA_CERTS: TRUSTED },
    services,
  );
  server.env.BALCAO_EFI_URL = `https://127.0.0.1:${front.address().port}/efi`;
  onTestFinished(() => server.stop().then(() => front.close() && services.stop()));

  const { admin } = await (await server.start()).company('Plataforma');
  await ok(admin.put('/admin/payments/gateway', gateway.account));
  expect(gateway.calls.map(({ path }) => path)).toEqual([
    '/oauth/token',
    '/oauth/token',
    '/v2/webhook/pix%40example.com',
  ]);
  expect(callers).toEqual(['loopback', 'loopback', 'loopback']);
});
