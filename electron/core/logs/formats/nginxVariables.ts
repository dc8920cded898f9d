import type { Role } from '../columns.ts';

/** The nginx variables that each role goes by, best first. Apache's directives are translated into these. */
export const NGINX_VARIABLES: Partial<Record<Role, string[]>> = {
  timestamp: ['time_iso8601', 'time_local', 'msec'],
  request: ['request'],
  method: ['request_method'],
  target: ['request_uri'],
  path: ['uri', 'document_uri'],
  query: ['args', 'query_string'],
  client: ['remote_addr', 'remote_host'],
  userName: ['remote_user'],
  agent: ['http_user_agent'],
  cookie: ['http_cookie'],
  referrer: ['http_referer', 'http_referrer'],
  host: ['host', 'http_host', 'server_name'],
  serverAddress: ['server_addr'],
  serverPort: ['server_port'],
  status: ['status'],
  sent: ['bytes_sent', 'body_bytes_sent'],
  received: ['request_length'],
  seconds: ['request_time'],
};

/** X-Forwarded-For becomes http_x_forwarded_for. */
export function headerVariable(header: string): string {
  return `http_${header.toLowerCase().replaceAll('-', '_')}`.replace(/^http_\$?http_/, 'http_');
}
