/** Each layer may import those after it, and never those before. */
const layers = [
  'upkeep',
  'insights|saas',
  'automation|voice',
  'desk',
  'accounts',
  'platform',
  'contract',
];

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', 'Split the file, or use a hook or an event.', {}, { circular: true }),
    rule('no-missing', 'The import does not resolve.', {}, { couldNotResolve: true }),
    ...layers.map((layer, index) =>
      rule(
        `one-way-from-${layer.replace('|', '-')}`,
        'What must travel upward is an event or a hook.',
        { path: `^appliance/(${layer})/` },
        {
          path: `^appliance/(${['main\\.ts', 'operator\\.ts', ...layers.slice(0, index).map((above) => `(${above})/`)].join('|')})`,
        },
      ),
    ),
    rule(
      'providers-know-no-features',
      'A provider translates a wire format and knows nothing of tickets.',
      { path: '^appliance/providers/' },
      { path: '^appliance/(?!providers/|platform/|contract/)' },
    ),
    rule(
      'features-know-only-ports',
      'Only main.ts registers adapters.',
      { path: '^appliance/(?!providers/|main\\.ts)' },
      { path: '^appliance/providers/(?![^/]+/port\\.ts)' },
    ),
    rule(
      'platform-knows-no-providers',
      'Providers sit above the platform.',
      { path: '^appliance/(platform|contract)/' },
      { path: '^appliance/providers/' },
    ),
    rule(
      'contract-runs-anywhere',
      'The browser imports the contract.',
      { path: '^appliance/contract/' },
      { pathNot: '^appliance/contract/|^node_modules/zod/' },
    ),
    rule(
      'web-sees-only-the-contract',
      'The rest of the server is not for the browser.',
      { path: '^web/' },
      { path: '^(appliance/(?!contract/)|cli/|migrations/)' },
    ),
    rule(
      'cli-goes-through-the-operator',
      'Add what a command needs to operator.ts.',
      { path: '^cli/' },
      { path: '^(appliance/(?!contract/|operator\\.ts)|web/|migrations/)' },
    ),
    rule(
      'server-needs-no-front',
      'The appliance runs without them.',
      { path: '^appliance/' },
      { path: '^(cli|web)/' },
    ),
    rule(
      'migrations-stand-alone',
      'They must keep working as the application changes.',
      { path: '^migrations/' },
      { path: '^(appliance|cli|web)/' },
    ),
    rule(
      'drivers-stay-in-db',
      'Differences between the databases live in platform/db.',
      { pathNot: '^appliance/platform/db/' },
      { path: '^node_modules/(sqlite3|pg|@types/pg)/' },
    ),
    rule(
      'one-door-out',
      'Reach other servers through platform/outbound, and our own processes through platform/peers.',
      { path: '^appliance/', pathNot: '^appliance/platform/(outbound|peers)\\.ts' },
      { path: '^(node:)?(https?|net|dns.*)$', dependencyTypesNot: ['type-only'] },
    ),
    rule('no-test-code-in-the-product', 'No double ships.', {}, { path: '^tests/' }),
    rule(
      'server-needs-no-dev-tools',
      'A release is installed without them.',
      { path: '^(appliance|cli|migrations)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
