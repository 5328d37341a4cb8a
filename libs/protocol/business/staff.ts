// Commitments about people, and what the player sees of them.
import { z } from 'zod';
import { cents, count, day, factor, id, notice, share, table, tagged } from '../units.js';

/** The share of a department's time that each activity has first call on. */
export const allocation = z.strictObject({
  projects: share.optional(),
  upkeep: share.optional(),
  support: share.optional(),
  marketing: share.optional(),
  sales: share.optional(),
  onboarding: share.optional(),
  reliability: share.optional(),
});
export type Allocation = z.infer<typeof allocation>;

export const activity = allocation.keyof();
export type Activity = z.infer<typeof activity>;

const people = z.int().min(1).max(500);
const person = { person: z.string(), role: id, department: id, contractor: z.boolean() };
const workload = { department: id, capacityHours: count, neededHours: count, workedHours: count };

export const departure = z.enum(['laid-off', 'resigned', 'released']);

export const staff = {
  commitments: [
    tagged('hire', { role: id, count: people }),
    tagged('cancel-hiring', { role: id, count: people }),
    tagged('lay-off', { role: id, count: people }),
    tagged('set-pay', { department: id, payPpm: factor }),
    tagged('set-contractors', { role: id, count: z.int().min(0).max(500) }),
    tagged('allocate', { department: id, sharesPpm: allocation }),
    tagged('reassign', { role: id, count: people, department: id }),
  ],
  notices: [
    notice('vacancy-opened', person),
    notice('vacancy-cancelled', { person: z.string() }),
    notice('person-joined', { ...person, salaryCents: cents, startDay: day }),
    notice('person-leaving', { person: z.string(), reason: departure, lastDay: day }),
    notice('person-left', { person: z.string() }),
    notice('person-reassigned', { person: z.string(), department: id }),
    notice('pay-set', { department: id, payPpm: factor, fromDay: day }),
    notice('time-shared', { department: id, sharesPpm: allocation }),
    notice('workload-reported', { departments: z.array(z.strictObject(workload)) }),
  ],
  tables: {
    staff: table('People and open vacancies. Status: vacancy, working or leaving', {
      ...person,
      status: z.string(),
      salaryCents: cents.nullable(),
      startDay: day.nullable(),
      lastDay: day.nullable(),
    }),
    workload: table(
      'Hours each week by department; needed hours leave out projects, worked hours include them',
      { day, ...workload },
    ),
  },
} as const;
