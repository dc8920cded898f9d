import { literalIndex } from './literalIndex.ts';

const withZeros = (text: string): string => text.replace(/\d/g, '0');

/**
 * For patterns that name particular digits, each given as the literals that all its matches hold. Tells whether one of
 * them could match this case-folded text, or any that differs from it only in its digits.
 */
export function mayMatchWithOtherDigits(patterns: readonly (readonly string[])[]): (text: string) => boolean {
  const literals = patterns.map((texts) => texts.map(withZeros));
  let candidatesFor: ReturnType<typeof literalIndex> | undefined;
  return (text) => {
    if (literals.length === 0) return false;
    const shape = withZeros(text);
    candidatesFor ??= literalIndex(literals);
    return candidatesFor(shape).some((candidate) => literals[candidate].every((literal) => shape.includes(literal)));
  };
}
