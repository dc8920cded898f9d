/**
 * Runs steps in order, but some way behind the code that adds them. The reader adds a step for each chunk as it
 * hands the chunk to a scanner, so that the scanners have work while the writer stores what they have done.
 */
export class Pipeline {
  private readonly steps: { run: () => void | Promise<void>; weight: number }[] = [];
  private readonly depth: number;
  private weight = 0;
  private hasFailed = false;

  constructor(depth: number) {
    this.depth = depth;
  }

  get isOverHalfFull(): boolean {
    return this.weight > this.depth / 2;
  }

  async add(run: () => void | Promise<void>, weight = 0): Promise<void> {
    if (this.hasFailed) return;
    this.steps.push({ run, weight });
    this.weight += weight;
    while (this.weight > this.depth || this.steps[0]?.weight === 0) await this.runNext();
  }

  async drain(): Promise<void> {
    while (this.steps.length > 0) await this.runNext();
  }

  private async runNext(): Promise<void> {
    const [{ run, weight }] = this.steps.splice(0, 1);
    this.weight -= weight;
    try {
      await run();
    } catch (error) {
      // Later steps count on this one having been done.
      this.hasFailed = true;
      this.steps.length = this.weight = 0;
      throw error;
    }
  }
}
