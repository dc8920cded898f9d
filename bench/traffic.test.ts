import { expect, test } from 'vitest';
import { FORMATS } from './traffic/formats.ts';
import { shopShape } from './traffic/shape.ts';
import { trafficByDay } from './traffic/traffic.ts';

const generate = (seed: number) => [...trafficByDay({ ...shopShape(5000), seed })].flat();

test('a shape gives exactly its lines, in time order, and the same ones each time', () => {
  const hits = generate(1);
  expect(hits).toHaveLength(5000);
  expect(hits.every((hit, index) => index === 0 || hits[index - 1].time <= hit.time)).toBe(true);
  expect(generate(1)).toEqual(hits);
  expect(generate(2)).not.toEqual(hits);
});

test('every W3C line has a value for each field of the header', () => {
  const fields = FORMATS.w3c.header(0).split('#Fields: ')[1].split(' ').length;
  expect(new Set(generate(1).map((hit) => FORMATS.w3c.line(hit).split(' ').length))).toEqual(new Set([fields]));
});
