import {
  DATE_ORDERS,
  type CsvChoices,
  type DateOrder,
  type DecimalMark,
  type Field,
  type Question,
} from '../../../shared/commerce.ts';
import { formatAmount, readMoney } from './amounts.ts';
import { Fault, isBlank, isTotalsLabel, quote, readId, readUserId, unwrap } from './cells.ts';
import { Convention, readingOf, type Example } from './convention.ts';
import type { Row } from './csvFile.ts';
import { currencyInCell, type CurrencySign } from './currencies.ts';
import { DateReader } from './dates.ts';
import { currencyInHeading, headingSaysUtc } from './headings.ts';
import type { Layout } from './layout.ts';
import type { RowReader, Values } from './rowReader.ts';

function ask(about: Question['about'], doubt: Example, conflict: Example[], either: string): Question {
  const examples = conflict.map(({ line, text }) => `${quote(text)} on line ${line}`).join(' and ');
  const mixed = examples && ` The column has both ${examples}.`;
  return { about, text: `Line ${doubt.line}: ${quote(doubt.text)} could ${either}.${mixed}` };
}

export class OrderReader implements RowReader {
  readonly table = 'StoredOrder';
  private readonly columns: Layout['columns'];
  private readonly currency: string | undefined;
  private readonly headingSign: CurrencySign | null;
  private readonly dates: DateReader;
  private readonly dateOrder: Convention<DateOrder>;
  private readonly decimalMark: Convention<DecimalMark>;
  /** The distinct first and last numbers of dates such as 13/01/26. */
  private readonly dateEnds = [new Set<number>(), new Set<number>()];
  private readonly sharedSymbols = new Set<string>();
  private dateOrders: DateOrder[] = [];
  private decimalMarks: DecimalMark[] = [];
  private lacksCurrency = false;

  constructor({ columns, headings }: Layout, choices: CsvChoices, timeZone: string) {
    this.columns = columns;
    this.currency = choices.currency?.toUpperCase();
    this.headingSign = currencyInHeading(this.cell(headings, 'total'));
    const isUtc = headingSaysUtc(this.cell(headings, 'date')) || headingSaysUtc(this.cell(headings, 'time'));
    this.dates = new DateReader(isUtc ? 'UTC' : timeZone);
    this.dateOrder = new Convention(['dmy', 'mdy', 'ymd'], choices.dateOrder);
    this.decimalMark = new Convention(['point', 'comma'], choices.decimalMark);
  }

  isTotalsRow(cells: string[]): boolean {
    if (/\d/.test(this.cell(cells, 'date'))) return false;
    const isUnnamed = this.cell(cells, 'orderId') === '' && this.cell(cells, 'userId') === '';
    return cells.some(isTotalsLabel) || (isUnnamed && this.cell(cells, 'total') !== '');
  }

  survey({ line, cells }: Row): void {
    const date = this.dateText(cells);
    const total = this.cell(cells, 'total');
    const day = this.dates.read(date)?.day;
    const money = readMoney(total);
    // A broken row is no evidence of how the others are written.
    if (!day || !money) return;
    this.dateOrder.see(day.readings, line, date);
    day.ends?.forEach((end, at) => this.dateEnds[at].add(end));
    this.decimalMark.see(money.readings, line, total);
  }

  conclude(): ReturnType<RowReader['conclude']> {
    // Orders fall on more days of the month than they do years.
    const date = this.dateOrder.verdict(this.dateEnds[0].size > this.dateEnds[1].size ? 'ymd' : undefined);
    const total = this.decimalMark.verdict();
    this.dateOrders = date.ways;
    this.decimalMarks = total.ways;
    const questions: Question[] = [];
    if (date.doubt) {
      const { readings } = this.dates.read(date.doubt.text)!.day;
      const days = date.ways.flatMap((way) => {
        const day = readings[way] === undefined ? null : utcText(readings[way]).slice(0, 10);
        return day ? `${day} (${DATE_ORDERS[way].toLowerCase()})` : [];
      });
      questions.push(ask('dateOrder', date.doubt, date.conflict, `be ${days.join(' or ')}`));
    }
    if (total.doubt) {
      const { point = 0, comma = 0 } = readMoney(total.doubt.text)!.readings;
      const either = `be ${formatAmount(point)} (decimal point) or ${formatAmount(comma)} (decimal comma)`;
      questions.push(ask('decimalMark', total.doubt, total.conflict, either));
    }
    const titles = ['OrderID', 'RegisteredUserID', 'Date (UTC)', 'Total', 'Currency'];
    return { questions, columns: Object.values(this.columns), titles };
  }

  /** A date or amount that is still in question reads as null. Only a preview gets that far. */
  read(cells: string[]): Values | Fault {
    const orderId = readId('OrderID', this.cell(cells, 'orderId')) ?? new Fault('OrderID is empty.');
    if (orderId instanceof Fault) return orderId;
    const userId = readUserId(this.cell(cells, 'userId'));
    if (userId instanceof Fault) return userId;

    const date = this.dateText(cells);
    const moment = this.dates.read(date);
    if (!moment) return new Fault(date ? `Date ${quote(date)} is not a date from 1970 to 2099.` : 'Date is empty.');
    const dayStart = readingOf(moment.day.readings, this.dateOrders);
    if (dayStart === undefined) return new Fault(`Date ${quote(date)} does not fit the date order.`);

    const total = this.cell(cells, 'total');
    const money = readMoney(total);
    if (!total) return new Fault('Total is empty.');
    if (!money) return new Fault(`Total ${quote(total)} is not an amount of up to 11 digits and 4 decimal places.`);
    const amount = readingOf(money.readings, this.decimalMarks);
    if (amount === undefined) return new Fault(`Total ${quote(total)} does not fit the decimal mark.`);

    const currency = this.currencyOf(this.cell(cells, 'currency'), money.sign, total);
    if (currency instanceof Fault) return currency;
    return [orderId, userId, dayStart === null ? null : this.dates.timeOf(moment, dayStart), amount, currency];
  }

  show(values: Values): (string | null)[] {
    const [orderId, userId, time, amount, currency] = values as [string, string, number | null, number | null, string];
    return [
      orderId,
      userId,
      time === null ? '?' : utcText(time),
      amount === null ? '?' : formatAmount(amount),
      currency,
    ];
  }

  notes(): string[] {
    const notes = [...this.sharedSymbols].map(
      (symbol) =>
        `Several currencies are written "${symbol}", so that symbol is stored. Give a currency to store its code.`,
    );
    return this.lacksCurrency ? [...notes, 'Orders that name no currency are stored without one.'] : notes;
  }

  prepareTable(): string {
    return `INSERT OR REPLACE INTO StoredOrder (SiteID, OrderID, RegisteredUserID, Time, Amount, Currency)
      VALUES (?, ?, ?, ?, ?, ?)`;
  }

  private cell(cells: string[], field: Field): string {
    const at = this.columns[field];
    return at === undefined ? '' : unwrap(cells[at] ?? '');
  }

  private dateText(cells: string[]): string {
    const date = this.cell(cells, 'date');
    const time = this.cell(cells, 'time');
    // Excel pads a date with midnight.
    const day = time && date.replace(/[ T]0?0:00(?::00)?$/, '');
    return day && !day.includes(':') ? `${day} ${time}` : date;
  }

  private currencyOf(cell: string, inTotal: CurrencySign | null, total: string): string | null | Fault {
    const named = isBlank(cell) ? undefined : currencyInCell(cell);
    if (named === null) return new Fault(`Currency ${quote(cell)} is not a currency. Use a code such as EUR.`);
    // "Total (EUR)" beside a column of currencies is a converted amount, so the heading has the last word.
    const stated = this.headingSign?.codes.length === 1 ? this.headingSign : (named ?? this.headingSign);
    if (stated && inTotal && !stated.codes.some((code) => inTotal.codes.includes(code))) {
      return new Fault(`Total ${quote(total)} is not in the row's currency, ${stated.stored}.`);
    }
    const sign = stated && inTotal && inTotal.codes.length < stated.codes.length ? inTotal : (stated ?? inTotal);
    if (this.currency && (!sign || sign.codes.includes(this.currency))) return this.currency;
    if (!sign) this.lacksCurrency = true;
    else if (!sign.codes.includes(sign.stored)) this.sharedSymbols.add(sign.stored);
    return sign?.stored ?? null;
  }
}

function utcText(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(0, 19).replace('T', ' ');
}
