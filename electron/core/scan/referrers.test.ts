import { expect, test } from 'vitest';
import { combined, TestSite, w3c } from '../testing/logs.ts';

const STORED = {
  'https://Other.example:8443/a%20b?q=1#top': 'other.example/a b',
  'https://other.example/a#top?q': 'other.example/a',
  'https://other.example?q=/a': 'other.example/',
  'https://other.example/a': 'other.example/a',
  'https://www.example.com/basket?item=1': 'www.example.com',
  '-': null,
};

test.each(['', '"'])(
  'a referrer keeps its domain and an outside one its path, between these quotes: %j',
  async (quote) => {
    const site = await TestSite.create();
    await site.import(w3c(Object.keys(STORED).map((url) => ({ referrer: quote + url + quote }))));
    expect(site.values('SELECT Referrer FROM RequestLog')).toEqual(Object.values(STORED));
  },
);

test("a referrer's host is read after its escapes are undone", async () => {
  const site = await TestSite.create();
  await site.import(combined([{ referrer: String.raw`http:\x2f/other.example/a` }]));
  expect(site.values('SELECT Referrer FROM RequestLog')).toEqual(['other.example/a']);
});
