// People, vacancies and workload.
import { percent } from '#protocol';
import type { NoticeFolds } from '../knowledge.js';

export const staff: NoticeFolds<'staff'> = {
  'vacancy-opened'({ sheets }, { person, role, department, contractor }) {
    const post = { person, role, department, contractor, status: 'vacancy' };
    sheets.put('staff', person, { ...post, salaryCents: null, startDay: null, lastDay: null });
    return `Recruiting for ${person} has begun.`;
  },
  'vacancy-cancelled'({ sheets }, { person }) {
    sheets.remove('staff', person);
    return `Recruiting for ${person} has stopped.`;
  },
  'person-joined'({ sheets }, { person, role, department, contractor, salaryCents, startDay }) {
    const post = { role, department, contractor, status: 'working' };
    sheets.put('staff', person, { person, ...post, salaryCents, startDay, lastDay: null });
    return `${person} has joined ${department}.`;
  },
  'person-leaving'({ sheets }, { person, reason, lastDay }) {
    sheets.patch('staff', person, { status: 'leaving', lastDay });
    const why = { 'laid-off': 'is laid off', resigned: 'has resigned', released: 'is released' };
    return `${person} ${why[reason]}; their last day is ${lastDay}.`;
  },
  'person-left'({ sheets }, { person }) {
    sheets.remove('staff', person);
    return null;
  },
  'person-reassigned'({ sheets }, { person, department }) {
    sheets.patch('staff', person, { department });
    return `${person} has moved to ${department}.`;
  },
  'pay-set'(known, { department, payPpm, fromDay }) {
    known.order({ type: 'set-pay', department, payPpm }, fromDay);
    return `Pay in ${department} is ${percent(payPpm)} of market from day ${fromDay}.`;
  },
  'time-shared'(known, { day, department, sharesPpm }) {
    known.order({ type: 'allocate', department, sharesPpm }, day);
    const shares = Object.entries(sharesPpm).map(([name, ppm]) => `${name} ${percent(ppm)}`);
    return `Time in ${department} is shared: ${shares.sort().join(', ')}.`;
  },
  'workload-reported'({ sheets }, { day, departments }) {
    for (const { department, capacityHours, neededHours, workedHours } of departments) {
      sheets.append('workload', { day, department, capacityHours, neededHours, workedHours });
    }
    return null;
  },
};
