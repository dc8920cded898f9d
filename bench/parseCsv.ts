import { parse } from 'csv-parse';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

// The least that an import has to do: csv-parse with its default options, and nothing done with the rows.
let rows = 0;
await pipeline(
  createReadStream(process.argv[2]),
  parse().on('data', () => rows++),
);
console.log(rows - 1);
