import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { voiceHost } from '../support/voice-host.ts';

describe.runIf(process.platform === 'linux')('install.sh --voice', () => {
  test('sets up both services with a private secret, changes nothing when repeated, and uninstalls', async () => {
    const { folder, run, read } = voiceHost();
    const first = await run('--voice --domain desk.example.com');
    expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('at 203.0.113.7.') });
    expect(first.calls).toMatch(/mask .*\ninstall rtpengine-daemon\ninstall podman/);
    expect(first.calls).toContain('pull docker.io/drachtio/drachtio-server:0.9.10');
    expect(first.calls).toContain('config set drachtio-address 127.0.0.1:9022');
    expect(first.calls).toContain('systemctl restart balcao-rtpengine.service balcao-drachtio');

    const secret = read('drachtio-secret');
    expect(secret).toMatch(/^[\da-f]{48}$/);
    expect(read('etc/drachtio.xml')).toContain(`secret="${secret}">127.0.0.1<`);
    expect(read('etc/drachtio.xml')).toContain('external-ip="203.0.113.7">sip:10.0.0.5:5060;');
    expect(read('etc/rtpengine.conf')).toContain('interface = 10.0.0.5!203.0.113.7\n');
    expect(statSync(join(folder, 'etc/drachtio.xml')).mode & 0o777).toBe(0o640);
    expect(statSync(join(folder, 'spool/pcaps')).mode & 0o7777).toBe(0o2770);
    const units = readdirSync(join(folder, 'units')).map((name) => read(`units/${name}`));
    expect(JSON.stringify([first, units])).not.toContain(secret);
    expect([...units, read('etc/drachtio.xml'), read('etc/rtpengine.conf')].join()).not.toMatch(
      /@\w+@/,
    );

    const again = await run('--domain desk.example.com');
    expect(again.calls).toContain('systemctl start ');
    expect(again.calls).not.toMatch(/install|pull|useradd|restart/);
    expect((await run('--voice-address 198.51.100.9')).calls).toContain('systemctl restart');
    expect((await run('--domain desk.example.com')).stdout).toContain('at 198.51.100.9.');
    expect(read('drachtio-secret')).toBe(secret);

    expect((await run('--uninstall')).calls).toContain('config unset drachtio-secret');
    expect([readdirSync(join(folder, 'units')), existsSync(join(folder, 'etc'))]).toEqual([
      [],
      false,
    ]);
    expect((await run('')).calls).toBe('');
  });

  test('warns when it knows no public address, and advertises a public one as it is', async () => {
    const { run, read } = voiceHost();
    const { stderr } = await run('--voice --domain desk.example.com', { NAMED: '127.0.1.1' });
    expect(stderr).toContain('only in the network of 10.0.0.5');
    expect((await run('--voice', { ADDRESS: '198.51.100.2' })).stderr).toBe('');
    expect(read('etc/drachtio.xml')).toContain('<contact>sip:198.51.100.2:5060;');
  });

  test.each([
    [{ TAKEN: '5060' }, 'voice needs port 5060'],
    [{ OFFLINE: '1' }, 'could not download docker.io/drachtio'],
    [{ ADDRESS: '' }, 'needs an IPv4 address'],
  ])('with %o it stops before any setting or unit', async (env, cause) => {
    const { code, stderr, calls } = await voiceHost().run('--voice', env);
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(calls).not.toMatch(/balcao config|enable/);
  });
});
