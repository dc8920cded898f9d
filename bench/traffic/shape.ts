/** What a log is like. Shares are of sessions, unless they say otherwise. */
export interface Shape {
  seed: number;
  lines: number;
  firstDay: string;
  days: number;
  /** The sizes of the pools that sessions draw on. */
  visitors: number;
  products: number;
  browserBuilds: number;
  filesPerPage: number;
  crawlerShare: number;
  /** Visitors in 10.1.0.0/16. */
  officeShare: number;
  /** Visitors who keep cookies. */
  cookieShare: number;
  /** 0 for no health check. Its lines come on top of `lines`. */
  healthCheckMinutes: number;
}

/** A busy shop, where about one line in five is a request. */
export function shopShape(lines: number): Shape {
  return {
    seed: 1,
    lines,
    firstDay: '2026-11-02',
    days: 7,
    visitors: Math.ceil(lines / 16),
    products: Math.ceil(lines / 25),
    browserBuilds: Math.ceil(lines / 400),
    filesPerPage: 3,
    crawlerShare: 0.2,
    officeShare: 0.03,
    cookieShare: 0.6,
    healthCheckMinutes: 0,
  };
}
