// The oldest supported browsers. web/embed/browser-check.js detects older ones by the features that set these limits.

/** By browser id in MDN's compatibility data. */
export const OLDEST_VERSIONS = {
  safari: '16.4',
  safari_ios: '16.4',
  chrome: '117',
  edge: '117',
  firefox: '126',
} as const;

const { safari, safari_ios: ios, chrome, edge, firefox } = OLDEST_VERSIONS;

export const BUILD_TARGET = [
  `safari${safari}`,
  `ios${ios}`,
  `chrome${chrome}`,
  `edge${edge}`,
  `firefox${firefox}`,
];

export const BROWSERSLIST = [
  `safari ${safari}`,
  `ios_saf ${ios}`,
  `chrome ${chrome}`,
  `edge ${edge}`,
  `firefox ${firefox}`,
];

/** biaslab.js holds the browser check, so an unsupported browser must be able to parse the whole file. */
export const EMBED_SYNTAX_TARGET = 'safari12';
