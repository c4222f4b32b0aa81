import { build } from './build.mjs';
import { install } from './install.mjs';
import { run } from './shell.mjs';
import { ensure, ensureSeaweed, needs } from './system.mjs';

const [first, ...rest] = process.argv.slice(2);
install();
ensure(needs.ffmpeg);
ensure(needs.curl);

if (first === '--quick') {
  build();
  run(
    'vitest',
    'run',
    '--project=unit',
    '--project=sqlite',
    '--exclude=**/stores.test.ts',
    '--exclude=**/voice/sip-*.test.ts',
    ...rest,
  );
} else if (first === '--install') {
  ensure(needs.postgres);
  build();
  run('vitest', 'run', '--config=tests/install/vitest.config.ts', ...rest);
} else if (first === '--voice') {
  for (const need of [needs.postgres, needs.chromium, needs.voice]) ensure(need);
  build();
  // A real drachtio shares its calls among all who are connected to it.
  const workers = process.env.VOICE_TEST_DRACHTIO ? 1 : 2;
  run('vitest', 'run', `--maxWorkers=${workers}`, 'tests/appliance/voice');
  run('playwright', 'test', 'calls.spec.ts');
} else if (first === '--soak' || first === '--bench') {
  ensure(needs.postgres);
  build(['server']);
  run('tsx', `tests/${first.slice(2)}/main.ts`, ...rest);
} else {
  ensure(needs.postgres);
  ensure(needs.chromium);
  ensure(needs.shellcheck);
  ensure(needs.voice);
  ensureSeaweed();
  run('shellcheck', 'install.sh');
  run('npm', 'run', 'check');
  build();
  run('vitest', 'run');
  run('tsx', 'tests/soak/main.ts', '--short');
  run('playwright', 'test');
}
