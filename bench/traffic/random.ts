/** A seeded xorshift generator, so that one shape always gives the same traffic. */
export class Random {
  #state: number;

  constructor(seed: number) {
    // Mixed well, as each visitor is seeded with its own number.
    const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x5bd1e995, 0x85ebca6b);
    this.#state = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) || 1;
  }

  fraction(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** Low numbers are much likelier, as with popular pages. */
  skewedBelow(limit: number): number {
    return Math.floor(this.fraction() ** 2.5 * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  guid(): string {
    return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => this.below(16).toString(16).toUpperCase());
  }
}
