// The public side of every mechanism, gathered into the unions that the rest of the system uses.
import { z } from 'zod';
import { acquisition } from './business/acquisition.js';
import { billing } from './business/billing.js';
import { books } from './business/books.js';
import { customers } from './business/customers.js';
import { market } from './business/market.js';
import { pricing } from './business/pricing.js';
import { projects } from './business/projects.js';
import { service } from './business/service.js';
import { staff } from './business/staff.js';
import { unionOf } from './union-of.js';
import { day, table } from './units.js';

const sides = { books, market, staff, projects, service, acquisition, pricing, customers, billing };
type Sides = typeof sides;
export type PublicMechanism = keyof Sides;

export type CommitmentOf<Name> = Name extends keyof Sides
  ? z.infer<Sides[Name]['commitments'][number]>
  : never;
export type NoticeOf<Name extends keyof Sides> = z.infer<Sides[Name]['notices'][number]>;

export const commitmentSchema = unionOf(
  Object.values(sides).flatMap((side) => [...side.commitments]),
);
export type Commitment = CommitmentOf<keyof Sides>;

export const noticeSchema = unionOf(Object.values(sides).flatMap((side) => [...side.notices]));
export type Notice = NoticeOf<keyof Sides>;

export const tables = {
  ...books.tables,
  ...market.tables,
  ...staff.tables,
  ...projects.tables,
  ...service.tables,
  ...acquisition.tables,
  ...customers.tables,
  ...billing.tables,
  orders: table('Standing orders, each as the commitment that last set it', {
    type: z.string(),
    subject: z.string().nullable(),
    fromDay: day,
    commitment: z.string(),
  }),
  notices: table('Everything that you have been told', {
    day,
    type: z.string(),
    urgent: z.boolean(),
    text: z.string(),
  }),
  commitments: table('Your own commitments and rationales, accepted or refused', {
    day,
    type: z.string(),
    subject: z.string().nullable(),
    accepted: z.boolean(),
    commitment: z.string(),
    rationale: z.string().nullable(),
  }),
};
export type TableName = keyof typeof tables;
export type RowOf<Name extends TableName> = z.infer<(typeof tables)[Name]['row']>;

/** What a commitment is about, where its type alone does not say. */
export function subjectOf(commitment: Commitment): string | null {
  if ('role' in commitment) return commitment.role;
  if ('department' in commitment) return commitment.department;
  if ('project' in commitment) return commitment.project;
  if ('channel' in commitment) return commitment.channel;
  if ('plan' in commitment) return commitment.plan;
  return null;
}
