/** Each directory of `web` may import only from those before it. */
const LAYERS = 'i18n import engine figures report framework scenes labs lessons player teach embed app'.split(
  ' ',
);

const forbidImports = (layer, forbiddenLayers) => ({
  name: `${layer}-imports-only-lower-layers`,
  severity: 'error',
  from: { path: `^web/${layer}/` },
  to: { path: `^web/(${forbiddenLayers.join('|')})/` },
});

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...LAYERS.map((layer, index) => forbidImports(layer, [...LAYERS.slice(index + 1), 'cli'])),
    forbidImports('cli', LAYERS.slice(LAYERS.indexOf('report') + 1)),
    {
      name: 'every-directory-is-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^web/', pathNot: `^web/(${LAYERS.join('|')}|cli)/` },
    },
    {
      name: 'labs-are-independent',
      severity: 'error',
      from: { path: '^web/labs/([^/]+)/' },
      to: { path: '^web/labs/[^/]+/', pathNot: '^web/labs/$1/' },
    },
  ],
  options: { tsPreCompilationDeps: true, includeOnly: '^web/' },
};
