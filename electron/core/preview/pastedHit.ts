import type { ExplainRequest } from '../../../shared/contract/preview.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Db } from '../database.ts';
import { dateOrderOf } from '../logs/formats/iis.ts';
import { NO_FIELDS } from '../logs/formats/w3c.ts';
import { HitReader } from '../logs/hitReader.ts';
import type { Layout } from '../logs/layout.ts';
import { linesOf } from '../logs/line.ts';
import { pastedLayout } from '../logs/recognise.ts';
import type { SiteRules } from '../siteRules.ts';

/** What IIS 7 and later log unless told otherwise; 8.5 added the referrer. */
const STOCK_IIS = ['cs(referer) ', ''].map((referrer): Layout => {
  const fields = `date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(user-agent) ${referrer}sc-status sc-substatus sc-win32-status time-taken`;
  return { ...NO_FIELDS, isIis: true, fields: fields.split(' ') };
});

/** A host after a scheme, or one typed without it; then the target. */
const URL_PARTS = /^(?:[a-z][a-z0-9+.-]*:\/\/([^/?#]*)|([\w-]+(?:\.[\w-]+)+(?::\d+)?)(?=\/))?([^#]*)/i;

/** A reader that stands on the hit, or on the line that is malformed. */
export function readPastedHit(db: Db, site: SiteRules, pasted: ExplainRequest['hit']): HitReader {
  if (!('line' in pasted)) return firstLine(jsonLineOf(pasted), { kind: 'json' }, site);
  const { line } = pasted;
  const { logFormat } = site.settings;
  const select = `SELECT Ending -> '$.layout' FROM Piece WHERE SiteID = ?
    GROUP BY Ending -> '$.layout.kind', Ending -> '$.layout.fields' ORDER BY max(PieceID) DESC`;
  const imported = db
    .prepare<[number], string>(select)
    .pluck()
    .all(site.id)
    .map((layout): Layout => JSON.parse(layout));
  const layouts: Layout[] = /^\s*#\s*fields/im.test(line)
    ? [NO_FIELDS]
    : [
        ...imported,
        ...(logFormat.trim() ? [pastedLayout(logFormat)] : []),
        { kind: 'ncsa', isCombined: false },
        { kind: 'json' },
        { kind: 'iis', dateOrder: dateOrderOf([line]) },
        ...STOCK_IIS,
      ];
  const readers = layouts.map((layout) => firstLine(line, layout, site));
  return readers.find(({ problem }) => problem === null) ?? readers[0];
}

function firstLine(text: string, layout: Layout, site: SiteRules): HitReader {
  const reader = new HitReader(linesOf(text), layout, site.settings);
  if (!reader.next())
    throw new UserError('Paste a line of a log. Blank lines and lines that start with # are not counted.');
  return reader;
}

function jsonLineOf({ url, address, agent, method, status }: Exclude<ExplainRequest['hit'], { line: string }>): string {
  const [, host, bareHost, path] = URL_PARTS.exec(url.trim()) as string[];
  return JSON.stringify({
    time_iso8601: new Date().toISOString(),
    host: host ?? bareHost,
    request_uri: path.startsWith('/') ? path : `/${path}`,
    remote_addr: address?.trim(),
    http_user_agent: agent?.trim(),
    request_method: method?.trim() || 'GET',
    status: status ?? 200,
  });
}
