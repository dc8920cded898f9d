import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Shape } from './shape.ts';
import { HOST } from './shop.ts';
import { trafficByDay, type Hit } from './traffic.ts';

export interface LogFormat {
  header: (time: number) => string;
  line: (hit: Hit) => string;
}

const isoTime = (time: number): string => new Date(time * 1000).toISOString().slice(0, 19);
const w3cTime = (time: number): string => isoTime(time).replace('T', ' ');
const w3cValue = (text: string): string => text.replaceAll(' ', '+') || '-';
const uriOf = ({ path, query }: Hit): string => (query ? `${path}?${query}` : path);

const w3c: LogFormat = {
  header: (time) =>
    '#Software: Microsoft Internet Information Services 10.0\r\n#Version: 1.0\r\n' +
    `#Date: ${w3cTime(time)}\r\n` +
    '#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Cookie) ' +
    'cs(Referer) cs-host sc-status sc-substatus sc-win32-status sc-bytes cs-bytes time-taken\r\n',
  line(hit) {
    const { userName, address, agent, cookie } = hit.client;
    const sent = [userName, address, agent, cookie, hit.referrer].map(w3cValue).join(' ');
    const request = `${hit.method} ${hit.path} ${w3cValue(hit.query)}`;
    const answer = `${hit.status} 0 0 ${hit.bytesSent} ${hit.bytesReceived} ${hit.milliseconds}`;
    return `${w3cTime(hit.time)} 192.0.2.10 ${request} 443 ${sent} ${HOST} ${answer}\r\n`;
  },
};

const combined: LogFormat = {
  header: () => '',
  line(hit) {
    const { userName, address, agent } = hit.client;
    const [, day, month, year, clock] = new Date(hit.time * 1000).toUTCString().split(' ');
    const who = `${address} - ${userName.replaceAll('\\', '\\\\') || '-'}`;
    const request = `"${hit.method} ${uriOf(hit)} HTTP/1.1" ${hit.status} ${hit.bytesSent}`;
    return `${who} [${day}/${month}/${year}:${clock} +0000] ${request} "${hit.referrer || '-'}" "${agent}"\n`;
  },
};

/** Keyed by the names of nginx's variables. */
const json: LogFormat = {
  header: () => '',
  line: (hit) =>
    `${JSON.stringify({
      time_iso8601: `${isoTime(hit.time)}+00:00`,
      remote_addr: hit.client.address,
      remote_user: hit.client.userName,
      host: HOST,
      request_method: hit.method,
      request_uri: uriOf(hit),
      status: hit.status,
      body_bytes_sent: hit.bytesSent,
      request_length: hit.bytesReceived,
      request_time: hit.milliseconds / 1000,
      http_referer: hit.referrer,
      http_user_agent: hit.client.agent,
      http_cookie: hit.client.cookie,
    })}\n`,
};

export const FORMATS = { w3c, combined, json };
export type FormatName = keyof typeof FORMATS;

const LINES_PER_WRITE = 5000;

export function writeLog(path: string, formatName: FormatName, shape: Shape): void {
  const format = FORMATS[formatName];
  const file = openSync(path, 'w');
  try {
    writeFileSync(file, format.header(Date.parse(shape.firstDay) / 1000));
    for (const hits of trafficByDay(shape)) {
      for (let start = 0; start < hits.length; start += LINES_PER_WRITE) {
        const batch = hits.slice(start, start + LINES_PER_WRITE);
        writeFileSync(file, batch.map(format.line).join(''));
      }
    }
  } finally {
    closeSync(file);
  }
}
