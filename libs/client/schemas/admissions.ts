// What the service says of its admissions. No schema here has a place for a witness's commands.
import { z } from 'zod';
import { count, heartbeat, operatorFrame, signedCents } from '#protocol';
import { pageOf } from './episodes.js';

export const admissionStatus = z.enum(['running', 'judged']);

const verdict = z.enum(['admitted', 'rejected', 'inconclusive']);
const sample = z.enum(['registered', 'fresh']);
const player = z.object({
  agent: z.string(),
  plan: count.nullable().describe('Which of the fixed plans, from 0'),
});

/** Of a protected batch this is all that a viewer gets, and its hashes are null. */
export const admissionSummary = z.object({
  id: z.uuid(),
  createdAt: z.iso.datetime(),
  judgedAt: z.iso.datetime().nullable().describe('When the service took its latest receipt'),
  instances: z.enum(['development', 'protected']),
  origin: z.enum(['live', 'import']),
  status: admissionStatus,
  historical: z.boolean().describe('Its inventory promised no witnesses'),
  sourceHash: z.string().nullable(),
  inventoryHash: z.string().nullable(),
  signer: z.string().nullable().describe('The id of the key that signs it'),
  signerTrusted: z.boolean().describe("Whether that key is among the service's --trust keys"),
  counts: z.object({
    tasks: count,
    admitted: count,
    rejected: count,
    inconclusive: count,
    cases: count,
    certificates: count.describe('Those of its receipt, whose witnesses the service has checked'),
  }),
  heartbeat: heartbeat.extend({ at: z.iso.datetime() }).nullable().describe('Units of work done'),
  silentSeconds: count.describe(
    'Since its last heartbeat, or else its start. A running admission that is long silent has stopped',
  ),
});
export type AdmissionSummary = z.infer<typeof admissionSummary>;

export const admissionPage = pageOf(admissionSummary);
export type AdmissionPage = z.infer<typeof admissionPage>;

const admittedCase = z.object({
  id: z.string(),
  seed: z.int(),
  frames: count.describe('How many days can be watched so far'),
  solved: z.boolean().nullable().describe('Whether the reference passed. Null until it is judged'),
  certified: z.boolean().nullable(),
});

export const taskJudgement = z.object({
  verdict,
  behaviour: z.enum(['passed', 'failed', 'undecided']).describe('What the plays alone show'),
  doubts: z.array(z.string()),
  certificates: count,
  gates: z.array(
    z.object({
      name: z.string(),
      ok: z.boolean(),
      status: z.enum(['held', 'failed', 'undecided', 'skipped']),
      summary: z.string(),
      offence: player.extend({ case: z.string() }).nullable().describe('A play that failed it'),
    }),
  ),
  controls: z.array(
    player.extend({ sample, passed: count, of: count, meanValueCents: signedCents }),
  ),
  sensitivity: z.array(
    z.object({
      point: count,
      referenceCents: signedCents,
      rival: z.string().nullable().describe('The shortcut with the highest value there'),
      rivalCents: signedCents.nullable(),
      held: z.boolean(),
    }),
  ),
});
export type TaskJudgement = z.infer<typeof taskJudgement>;

export const admittedTask = z.object({
  id: z.string(),
  kind: z.string(),
  taskHash: z.string(),
  cases: z.array(admittedCase),
  judgement: taskJudgement.nullable().describe('Null until the receipt comes'),
});
export type AdmittedTask = z.infer<typeof admittedTask>;

export const admissionDetail = admissionSummary.extend({
  tasks: z.array(admittedTask).describe('Empty for a protected batch'),
});
export type AdmissionDetail = z.infer<typeof admissionDetail>;

export const controlPlay = player.extend({
  sample,
  seed: z.int(),
  variant: z.string().nullable(),
  passed: z.boolean(),
  valueCents: signedCents,
  ending: z.string(),
  missed: z.array(z.string()).describe('The rules that it broke and the goals that it missed'),
});
export type ControlPlay = z.infer<typeof controlPlay>;

/** One task of one admission, with every control's result on every seed. */
export const taskAdmission = z.object({
  admission: admissionSummary,
  task: admittedTask,
  plays: z.array(controlPlay),
});
export type TaskAdmission = z.infer<typeof taskAdmission>;

export const framesPage = pageOf(operatorFrame);
export type FramesPage = z.infer<typeof framesPage>;

export const declaredAdmission = z.object({
  id: z.uuid(),
  witnesses: z.array(z.object({ task: z.string(), case: z.string() })).describe('Already held'),
});
export type DeclaredAdmission = z.infer<typeof declaredAdmission>;

export const stored = z.object({ isNew: z.boolean().describe('False if it was held already') });
export type Stored = z.infer<typeof stored>;
