import { escapeUTF8 } from 'entities/escape';
import { printable } from '../printable.ts';

/** Text that is known to be safe as HTML. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | null | Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  return Array.isArray(part) ? part.map(textOf).join('') : escapeUTF8(printable(String(part ?? '')));
}

/** A template that escapes every value but other markup. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(textOf)));
}
