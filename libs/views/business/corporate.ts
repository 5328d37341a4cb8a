// The company as a whole: retention, lenders, banks, vendors, its rival, inquiries and exits.
import { dollars, grouped, percent } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

export const retention: NoticeFolds<'retention'> = {
  'retention-reported'({ sheets }, notice) {
    const { day, startCents, churnCents, contractionCents, expansionCents, grossPpm, netPpm } =
      notice;
    const moved = { startCents, churnCents, contractionCents, expansionCents };
    sheets.append('opening-cohort', { day, ...moved, grossPpm, netPpm });
    return null;
  },
};

export const payables: NoticeFolds<'payables'> = {
  'bill-deferred'(known, { bill, amountCents, dueDay }) {
    known.amend(bill, { day: dueDay, amountCents: -amountCents });
    return `${bill} is now ${dollars(amountCents)}, due on day ${dueDay}.`;
  },
};

export const financing: NoticeFolds<'financing'> = {
  'funding-agreed'(
    known,
    { facility, amountCents, annualRatePpm, feeCents, dilutionPpm, closesDay },
  ) {
    const item = `funding/${facility}`;
    known.expect(item, {
      day: closesDay,
      item,
      kind: 'funding',
      amountCents: amountCents - feeCents,
    });
    const price =
      dilutionPpm > 0 ? `${percent(dilutionPpm)} of the company` : percent(annualRatePpm);
    return `${facility} offers ${dollars(amountCents)} at ${price}, less ${dollars(feeCents)}, closing on day ${closesDay}.`;
  },
  'loan-changed'(known, { type, day, change, ownersPpm, ...loan }) {
    const { facility, balanceCents } = loan;
    known.sheets.put('loans', facility, loan);
    if (change === 'funded') known.settle(`funding/${facility}`, day);
    if (change === 'withdrawn') known.forget(`funding/${facility}`);
    return {
      opened: null,
      charged: null,
      funded: `${facility} has closed. Its balance is ${dollars(balanceCents)}, and the opening owners hold ${percent(ownersPpm)}.`,
      withdrawn: `${facility} has withdrawn its offer: its conditions no longer hold.`,
      repaid: `The balance of ${facility} is ${dollars(balanceCents)}.`,
      breached: `A covenant of ${facility} is broken, and its whole balance is called.`,
    }[change];
  },
  'cash-moving': (_known, { from, to, amountCents, arrivesDay }) =>
    `${dollars(amountCents)} leaves ${from}, and reaches ${to} on day ${arrivesDay}.`,
  'bank-changed'({ sheets }, { change, bank, depositCents, frozenCents }) {
    sheets.put('banks', bank, { bank, depositCents, frozenCents });
    if (change === 'frozen')
      return `${bank} has failed, and ${dollars(frozenCents)} is frozen there.`;
    return change === 'thawed' ? `${bank} has released what can be recovered.` : null;
  },
};

export const competitor: NoticeFolds<'competitor'> = {
  'rival-reported'({ sheets }, { day, pricePpm, lead }) {
    sheets.append('rival', { day, pricePpm, lead });
    return null;
  },
};

export const information: NoticeFolds<'information'> = {
  'inquiry-started': (_known, { about, readyDay }) => `${about} reports on day ${readyDay}.`,
  finding({ sheets }, { day, about, account, measure, value }) {
    sheets.append('findings', { day, about, account, measure, value });
    return `${about} finds ${measure} of ${grouped(value)}.`;
  },
  'indicator-published'({ sheets }, { day, indicator, asOfDay, indexPpm }) {
    sheets.append('indicators', { day, indicator, asOfDay, indexPpm });
    return null;
  },
};

export const exits: NoticeFolds<'exits'> = {
  'exit-announced': (_known, { name, exitDay }) =>
    `Sales of or to ${name} have stopped for good, and its customers go from day ${exitDay}.`,
};
