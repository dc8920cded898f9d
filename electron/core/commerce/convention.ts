export interface Example {
  line: number;
  text: string;
}

/** Learns from a whole column which of several ways its values are written in, such as day first or month first. */
export class Convention<Way extends string> {
  private readonly ways: Way[];
  private readonly chosen: Way | undefined;
  /** For each way, the first value that rules it out. */
  private readonly against = new Map<Way, Example>();
  /** For each pair of ways, the first value that they both read, but differently. */
  private readonly disputes: { pair: [Way, Way]; example?: Example }[];

  constructor(ways: Way[], chosen: Way | undefined) {
    this.ways = ways;
    this.chosen = chosen;
    this.disputes = ways.flatMap((way, at) =>
      ways.slice(at + 1).map((other) => ({ pair: [way, other] as [Way, Way] })),
    );
  }

  see(readings: Partial<Record<Way, number>>, line: number, text: string): void {
    for (const way of this.ways) {
      if (readings[way] === undefined && !this.against.has(way)) this.against.set(way, { line, text });
    }
    for (const dispute of this.disputes) {
      if (dispute.example) continue;
      const one = readings[dispute.pair[0]];
      const other = readings[dispute.pair[1]];
      if (one !== undefined && other !== undefined && one !== other) dispute.example = { line, text };
    }
  }

  /**
   * The ways to read by, and a value that they would read differently. A column that no single way fits is still
   * read when each of its values has one meaning.
   */
  verdict(unlikely?: Way): { ways: Way[]; doubt?: Example; conflict: Example[] } {
    if (this.chosen) return { ways: [this.chosen], conflict: [] };
    const fitting = this.ways.filter((way) => !this.against.has(way));
    const left = fitting.length > 0 ? fitting : this.ways;
    const ways = left.length > 1 ? left.filter((way) => way !== unlikely) : left;
    const doubt = this.disputes.find(({ pair, example }) => example && pair.every((way) => ways.includes(way)));
    const conflict = fitting.length > 0 ? [] : ways.slice(0, 2).map((way) => this.against.get(way) as Example);
    return { ways, doubt: doubt?.example, conflict };
  }
}

/** Null when the ways disagree, and undefined when none of them fits. */
export function readingOf<Way extends string>(
  readings: Partial<Record<Way, number>>,
  ways: Way[],
): number | null | undefined {
  let found: number | undefined;
  for (const way of ways) {
    const reading = readings[way];
    if (found !== undefined && reading !== undefined && reading !== found) return null;
    found ??= reading;
  }
  return found;
}
