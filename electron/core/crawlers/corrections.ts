// Where Winnow's default list departs from the crawler-user-agents package.

/** A crawler that shares its name with an app is told from the app's own browser and network stack. */
function notTheApp(name: string): string {
  return String.raw`(?<!AppleWebKit/.*)${name}(?!.*(?:CFNetwork|Dalvik)/)`;
}

/** Packaged patterns that also match people's browsers, each with a narrower one, or none if it matches only people. */
export const NARROWED = new Map<string, string | null>([
  // The build number of a release of Android 15.
  [String.raw`AP3A\.240617\.008`, null],
  // Facebook's in-app browser, and a browser for the Mac.
  ['MetaIAB Facebook', null],
  ['Fluid', null],
  // Not SogouMobileBrowser or the SogouSearch app.
  ['Sogou', 'Sogou(?![A-Z_])'],
  // Not ViewSonic, nor Slack's and Tencent's web views.
  ['Sonic', '^Sonic|compatible; Sonic|RankSonic'],
  // Words and numbers that turn up in models and versions.
  ['Butterfly', String.raw`Butterfly\/`],
  [String.raw`008\/`, String.raw`(?<![\w.-])008\/`],
  [String.raw`BW\/`, String.raw`\bBW\/`],
  [String.raw`RED\/`, String.raw`\bRED\/`],
  [String.raw`NING\/`, String.raw`\bNING\/`],
  ['ds9', String.raw`\bds9\b`],
  ['Viber', notTheApp('Viber')],
  ['WhatsApp', notTheApp('WhatsApp')],
]);

/** Crawlers that gather text for models, or act for an assistant, but that the package files elsewhere. */
export const ALSO_AI = new Set([
  'Amazon-Bedrock-AgentCore-Browser',
  'Amazonbot',
  'AmazonBuyForMe',
  'Anchor Browser',
  'Diffbot',
  'Google-Agent',
  'Google-Gemini-CLI',
  'GoogleAgent-Mariner',
  'ImagesiftBot',
  'Manus-User',
  'meta-externalfetcher',
  'meta-webindexer',
  'omgili',
  'opencode-smartfetch',
  'PanguBot',
  'Timpibot',
  'Trae',
  'TwinAgent',
  'webzio',
  'YouBot',
]);

/** Entries that the package mistakes for something else, by name. */
export const REDESCRIBED = new Map([
  ['BTWebClient', { tags: ['http-library'], description: 'The web client inside BitTorrent programs' }],
  ['Indy Library', { tags: ['http-library'], description: 'HTTP library of Delphi and C++Builder programs' }],
  ['Synapse', { tags: ['social-preview'], description: 'Link previews of Matrix servers, or a Pascal HTTP library' }],
]);
