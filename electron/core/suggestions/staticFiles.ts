import { count } from '../../../shared/names.ts';
import type { Detector } from './traffic.ts';
import { examples, suggestExclusion } from './wording.ts';

const MIN_REQUESTS = 5;

const STATIC_TYPES = new Set(
  `gif jpg jpeg png apng webp avif heic jxl svg ico cur bmp tif tiff css js mjs cjs map wasm woff woff2 ttf otf eot axd cdf
  swf mp3 m4a ogg wav flac mp4 m4v m4s mov webm m3u8 mpd ts vtt json webmanifest xml rss atom txt
  pdf doc docx xls xlsx ppt pptx csv zip gz tgz 7z rar exe msi dmg apk iso`.split(/\s+/),
);

export const staticFiles: Detector = (traffic) => {
  const byType = Map.groupBy(traffic.remaining, ({ path }) => path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  return [...byType].flatMap(([type, requests]) => {
    if (!STATIC_TYPES.has(type) || requests.length < MIN_REQUESTS) return [];
    const cost =
      type === 'txt' ? ' Once it is excluded, new crawlers are not noticed by their reading robots.txt.' : '';
    return suggestExclusion(traffic, {
      detector: 'static',
      category: 'fileType',
      name: `.${type}`,
      requests: requests.length,
      evidence: `${count(requests.length, 'request')} for these files count as pages: ${examples(requests, 'path')}.${cost}`,
    });
  });
};
