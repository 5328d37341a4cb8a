// All that the player has been told, and the shape of a fold over notices.
import {
  commitmentText,
  subjectOf,
  type Commitment,
  type Figures,
  type Notice,
  type NoticeOf,
  type PublicMechanism,
  type RowOf,
} from '#protocol';
import { Sheets, type SheetEntries } from './sheets.js';

const DAY_MS = 86_400_000;

type Loose = ReturnType<Knowledge['loose']>;

export class Knowledge {
  opening: Extract<Notice, { type: 'books-opened' }> | null = null;
  position: (Figures & { day: number }) | null = null;
  /** The calendar's rows that have not settled, by key. Every observation reads them all. */
  readonly unsettled = new Map<string, RowOf<'calendar'>>();
  /** By segment, the week's turnover until its survey closes it. */
  readonly turnover = new Map<
    string,
    Record<'due' | 'cancelled' | 'lapsed' | 'refunded', number>
  >();
  /** By batch, its row of `cohorts` and the customers that it has brought there. */
  readonly cohortOf = new Map<string, { key: string; joined: number }>();
  /** Dates are slow to make, and many batches start on one day. */
  private lastDated = { day: -1, date: '' };

  constructor(readonly sheets = Sheets.keeping()) {}

  static restore(saved: string): Knowledge {
    const { sheets, ...loose } = JSON.parse(saved) as Loose & { sheets: SheetEntries };
    return new Knowledge(Sheets.restore(sheets)).take(loose);
  }

  save(): string {
    return JSON.stringify({ ...this.loose(), sheets: this.sheets.entries() });
  }

  copy(): Knowledge {
    return new Knowledge(this.sheets.copy()).take(this.loose());
  }

  /** All that is not in the sheets, as plain data. */
  loose() {
    return {
      opening: this.opening,
      position: this.position,
      unsettled: [...this.unsettled.keys()],
      turnover: [...this.turnover],
      cohortOf: [...this.cohortOf],
    };
  }

  private take({ opening, position, unsettled, turnover, cohortOf }: Loose): this {
    this.opening = opening;
    this.position = position;
    for (const key of unsettled) {
      const row = this.sheets.get('calendar', key);
      if (row) this.unsettled.set(key, row);
    }
    for (const [segment, week] of turnover) this.turnover.set(segment, { ...week });
    for (const [batch, member] of cohortOf) this.cohortOf.set(batch, { ...member });
    return this;
  }

  date(day: number): string {
    if (this.lastDated.day !== day) {
      const moment = new Date(Date.parse(this.opening?.date ?? '') + day * DAY_MS);
      this.lastDated = { day, date: moment.toISOString().slice(0, 10) };
    }
    return this.lastDated.date;
  }

  /** Puts an item on the calendar, to be settled or forgotten later. */
  expect(key: string, { day, item, kind, amountCents }: Omit<RowOf<'calendar'>, 'status'>): void {
    this.enter(key, { day, item, kind, amountCents, status: 'due' });
  }

  /** Every row of the calendar is written here, which keeps `unsettled` in step with it. */
  enter(key: string, row: RowOf<'calendar'>): void {
    if (!this.sheets.keeps('calendar')) return;
    this.sheets.put('calendar', key, row);
    if (row.status === 'due' || row.status === 'overdue') this.unsettled.set(key, row);
    else this.unsettled.delete(key);
  }

  amend(key: string, change: Partial<RowOf<'calendar'>>): void {
    const row = this.unsettled.get(key);
    if (row) this.enter(key, Object.assign({}, row, change));
  }

  forget(key: string): void {
    this.sheets.remove('calendar', key);
    this.unsettled.delete(key);
  }

  /** A key can be used again once its item has settled, so that item moves to one of its own. */
  settle(key: string, day: number): void {
    const row = this.sheets.get('calendar', key);
    this.forget(key);
    const settled = `${key}@${day}@${this.sheets.size('calendar')}`;
    if (row) this.enter(settled, Object.assign({}, row, { status: 'settled' as const }));
  }

  /** Keeps a standing order in the form of the commitment that would set it. */
  order(commitment: Commitment, fromDay: number): void {
    if (!this.sheets.keeps('orders')) return;
    const { type } = commitment;
    const subject = subjectOf(commitment);
    const row = { type, subject, fromDay, commitment: commitmentText(commitment) };
    this.sheets.put('orders', `${type}/${subject ?? ''}`, row);
  }
}

/** Each notice updates the tables, and gives the text to show, if it is worth a reader's time. */
export type NoticeFolds<Name extends PublicMechanism> = {
  [Each in NoticeOf<Name> as Each['type']]: (known: Knowledge, notice: Each) => string | null;
};
