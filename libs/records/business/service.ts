// Serving customers: hosting, the support queue and product quality.
import { z } from 'zod';
import { cents, count, days, factor, id, share } from '#protocol';
import { fact } from '../fact.js';

export const serviceSpec = z.strictObject({
  hostingSeatMonthlyCents: cents,
  support: z.strictObject({
    department: id,
    monthlyTicketsPpm: factor,
    ticketMinutes: count.min(1),
    abandonPpm: share.min(1),
    toleratedWaitHours: count,
    memoryDays: days.min(1),
  }),
  upkeep: z.strictObject({
    department: id,
    dailyMinutes: count.min(1),
    memoryDays: days.min(1),
    ticketsPpm: factor,
  }),
});

export const serviceFacts = [
  fact('service-measured', {
    tickets: count,
    answered: count,
    abandoned: count,
    waitMinutes: count,
    qualityPpm: share,
  }),
  fact('service-reviewed', {}),
] as const;
