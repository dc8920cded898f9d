// The rules behind "Other automated agents": isbot's, less those that take in people, and some that it lacks.
import { list as isbotPatterns } from 'isbot';

const TAKES_IN_PEOPLE = new Set([
  // Browsers, however rare, and their add-ons.
  '^amaya',
  '^ddg[_-]android',
  '^netsurf',
  'browsex',
  'chromeframe',
  'firephp',
  'ibisbrowser',
  'offbyone',
  // Also makes browsers and apps. Its crawlers all say "spider".
  'sogou',
]);

const MORE_PATTERNS = [
  // Browsers that say "compatible" go on to name a platform, or at least a browser.
  String.raw`^mozilla/\d\.\d+ \(compatible; ?(?!.*(?:msie|konqueror|opera|brows))[a-z][^;()]*\)$`,
  // An operator's address, spelt out against spam.
  String.raw` at [\w-]+ dot \w`,
  String.raw`\[at\]`,
  // Jobs that no browser is named after.
  'extractor',
  'fetcher',
  'harvest',
  'indexer',
  'monitoring',
  'preload',
  'resolver',
  'screenshot',
  'sitemap',
  String.raw`tester\b`,
  'thumbnail',
  'uptime',
  'webhook',
  // Build tools, load testers and scripted browsers.
  '^docker/',
  '^git/',
  '^gradle/',
  '^npm/',
  '^pip/',
  'htmlunit',
  'jsdom/',
  'netty/',
  'powershell/',
  String.raw`\bsiege/`,
  'slimerjs',
  String.raw`zombie\.js`,
  // Office probes a link itself before it hands it to the browser.
  String.raw`\) (?:excel|word|powerpoint)/\d`,
];

/** Regular expressions, to be matched in any case. */
export function automatedAgentPatterns(): string[] {
  return [...isbotPatterns.filter((source) => !TAKES_IN_PEOPLE.has(source)), ...MORE_PATTERNS];
}

/** An app's own browser: Android marks it, and iOS leaves out Safari's version. */
const WEB_VIEW = /; wv\)|\(KHTML, like Gecko\) Mobile\/\w+ |\bFB(?:AN|_IAB)\/|MicroMessenger\//;

/** Other clients that people use, but whose agents are oddly shaped or hold the name of any app or maker. */
const PERSONAL_CLIENT = new RegExp(
  [
    // Feature phones, and systems from before Android.
    String.raw`\b(?:midp|cldc|wap|maui|j2me|brew|bada|symbian|series ?[46]0|kaios|netfront|obigo|windows ce|opera mini)`,
    String.raw`up\.browser|uc ?browser|ucweb|^(?:docomo|softbank|kddi)\b`,
    // Televisions, consoles and readers.
    String.raw`hbbtv|smart[- ]?tv|(?:google|android|apple|opera) ?tv|netcast|web0s|tizen|\broku|crkey|ce-html`,
    'nintendo|playstation|xbox|kindle/',
    // Android's first browsers, which start with the model.
    String.raw`linux/[\d.]+ android/`,
    // A bare name that is a browser's or a handset's.
    String.raw`^[\w .-]*browser(?:[/ ]v?[\d.]+)?$|^(?:firefox|opera|safari) [\d.]+$|^ip(?:hone|ad|od) ?(?:\d|se|x|air|pro|mini)[\w ,]*$`,
    // Apps that give their handset, as in "Acme v2 (Pixel 8, Android 14, en_GB)".
    String.raw`^(?!.*(?:mozilla/|download)).*[(,;] ?(?:android|ios|ipados)[ /][\d.]+ ?[,;)]`,
  ].join('|'),
  'i',
);

/** What a program says of itself on purpose, and no app or maker is called. */
const DECLARES_AUTOMATION = new RegExp(
  [
    // Its trade. Cubot, Fossibot and "M bot" are handsets.
    String.raw`(?<!cu|fossi|\b[a-z] )bots?(?:\b|_)|crawl|spider|scraper|fetcher|scanner/|\bseo\b|transcoder|preview`,
    'monitor|uptime|synthetic|validator|checker',
    // What drives it.
    'headless|lighthouse|phantomjs|selenium|playwright|devtools',
    // Who runs it.
    String.raw`https?://|\bwww\.|\w@[a-z][\w-]+\.[a-z]|compatible; google|google(?:-| ?(?:web|page|wireless))`,
  ].join('|'),
  'i',
);

/** A web view carries its app's name, which the same company's crawler may share. */
export function isPersonalWebView(agent: string): boolean {
  return WEB_VIEW.test(agent) && !DECLARES_AUTOMATION.test(agent);
}

/** Whether a match of the general patterns is to be put down to the client's name or shape instead. */
export function isPersonalClient(agent: string): boolean {
  return (WEB_VIEW.test(agent) || PERSONAL_CLIENT.test(agent)) && !DECLARES_AUTOMATION.test(agent);
}
