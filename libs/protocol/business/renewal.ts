// Commitments about renewals. Their outcomes show in the accounts table.
import { cents, day, id, notice, share, tagged } from '../units.js';
import { contractMonths } from './accounts.js';

export const renewal = {
  commitments: [
    tagged('set-uplift', { tier: id, upliftPpm: share }),
    tagged('offer-save', { account: id, discountPpm: share }),
    tagged('offer-early-renewal', { account: id, discountPpm: share, termMonths: contractMonths }),
  ],
  notices: [
    notice('uplift-set', { tier: id, upliftPpm: share }),
    notice('renewal-offered', { account: id, annualCents: cents, answerDay: day }),
  ],
  tables: {},
} as const;
