// Research, price tests, account reviews and indicators: each costs money or time, and is noisy.
import { z } from 'zod';
import { cents, day, days, factor, id, share } from '#protocol';
import { fact } from '../fact.js';
import { driver } from './market.js';

const inquiry = { costCents: cents, days: days.min(1), noisePpm: share };
const reading = { id, description: z.string().min(1), driver, target: id.optional() };

export const informationSpec = z.strictObject({
  studies: z.array(z.strictObject({ ...reading, ...inquiry })).default([]),
  priceTest: z.strictObject(inquiry).optional(),
  accountReview: z.strictObject(inquiry).optional(),
  indicators: z
    .array(z.strictObject({ ...reading, lagDays: days.min(1), noisePpm: share }))
    .default([]),
});

export const informationFacts = [
  fact('inquiry-started', {
    kind: z.enum(['study', 'price-test', 'review']),
    name: id,
    seatPriceCents: cents.optional(),
    readyDay: day,
  }),
  fact('inquiry-finished', {
    account: id.optional(),
    findings: z.array(z.strictObject({ measure: z.string(), value: z.int() })),
  }),
  fact('indicator-measured', { indexPpm: factor, publishedDay: day }),
  fact('indicator-published', { asOfDay: day, indexPpm: factor }),
] as const;
