import type { ImportResult, OptionalField } from '../../../shared/imports.ts';
import type { FileReport } from './fileReport.ts';

interface FieldHelp {
  name: string;
  cost: string;
  w3c: string;
  apache: string;
  nginx: string;
}

const FIELD_HELP: Record<OptionalField, FieldHelp> = {
  client: {
    name: 'client address',
    cost: 'hosts cannot be excluded and users cannot be told apart by it',
    w3c: 'c-ip',
    apache: '%h',
    nginx: '$remote_addr',
  },
  agent: {
    name: 'user agent',
    cost: 'crawlers count as people',
    w3c: 'cs(User-Agent)',
    apache: '"%{User-Agent}i"',
    nginx: '"$http_user_agent"',
  },
  status: { name: 'status', cost: 'errors count as pages', w3c: 'sc-status', apache: '%>s', nginx: '$status' },
  bytesSent: {
    name: 'bytes sent',
    cost: 'bandwidth is unknown',
    w3c: 'sc-bytes',
    apache: '%b',
    nginx: '$body_bytes_sent',
  },
  cookie: {
    name: 'cookies',
    cost: 'users are told apart by name, address and agent only',
    w3c: 'cs(Cookie)',
    apache: '"%{Cookie}i"',
    nginx: '"$http_cookie"',
  },
  referrer: {
    name: 'referrer',
    cost: 'it is unknown where visitors came from',
    w3c: 'cs(Referer)',
    apache: '"%{Referer}i"',
    nginx: '"$http_referer"',
  },
};

/** The fields that some log lacks, each with what that costs and how to switch it on. */
export function missingFields(files: readonly FileReport[]): ImportResult['missingFields'] {
  const withHits = files.filter(({ counts }) => counts.hasHits);
  return (Object.entries(FIELD_HELP) as [OptionalField, FieldHelp][]).flatMap(([field, help]) => {
    const lacking = withHits.filter((file) => file.lacks(field));
    if (lacking.length === 0) return [];
    const subject =
      lacking.length < withHits.length
        ? `${lacking.length} of the ${withHits.length} logs`
        : withHits.length > 1
          ? 'The logs'
          : 'The log';
    const remedy = lacking.some(({ kind }) => kind === 'w3c' || kind === 'iis')
      ? `In IIS Manager, open Logging, choose the W3C format and tick ${help.w3c} under Select Fields.`
      : `Add ${help.apache} to Apache's LogFormat, or ${help.nginx} to nginx's log_format.`;
    return {
      field,
      advice: `${subject} ${lacking.length === 1 ? 'has' : 'have'} no ${help.name}, so ${help.cost}. ${remedy}`,
    };
  });
}
