// Staff: hiring takes time, leaving costs money, and all work comes out of their hours.
import { PPM } from '#protocol';
import { scale } from '../../kernel/arithmetic.js';
import { transfer } from '../../kernel/ledger.js';
import { byId } from '../../kernel/lookup.js';
import { SECRET, type Mechanism, type Publications } from '../../kernel/mechanism.js';
import { join, runPeople } from './advance.js';
import { brief } from './brief.js';
import { decide, freeIds, giveNotice, staying } from './decide.js';
import { dailyWageCents, payPpmOf } from './employment.js';
import { countEmployees, evolve, initial } from './state.js';

const hours = (minutes: number) => scale(minutes, 1, 60);

const publish: Publications<'staff'> = {
  'vacancy-opened': ({ day, subject, role, department, contractor }) => ({
    type: 'vacancy-opened',
    day,
    person: subject,
    role,
    department,
    contractor,
  }),
  'vacancy-cancelled': ({ day, subject }) => ({ type: 'vacancy-cancelled', day, person: subject }),
  'person-joined': ({ day, subject, role, department, contractor, salaryCents, startDay }) => ({
    type: 'person-joined',
    day,
    person: subject,
    role,
    department,
    contractor,
    salaryCents,
    startDay,
  }),
  'notice-given': ({ day, subject, reason, lastDay }) => ({
    type: 'person-leaving',
    day,
    person: subject,
    reason,
    lastDay,
  }),
  'person-left': ({ day, subject }) => ({ type: 'person-left', day, person: subject }),
  'person-reassigned': ({ day, subject, department }) => ({
    type: 'person-reassigned',
    day,
    person: subject,
    department,
  }),
  'pay-set': ({ day, subject, payPpm, fromDay }) => ({
    type: 'pay-set',
    day,
    department: subject,
    payPpm,
    fromDay,
  }),
  'time-shared': ({ day, subject, sharesPpm }) => ({
    type: 'time-shared',
    day,
    department: subject,
    sharesPpm,
  }),
  'time-allocated': SECRET,
  'workload-reviewed': ({ day }, { state }) => ({
    type: 'workload-reported',
    day,
    departments: state.staff.departments.map(({ id, lastWeek }) => ({
      department: id,
      capacityHours: hours(lastWeek.capacityMinutes),
      neededHours: hours(lastWeek.neededMinutes),
      workedHours: hours(lastWeek.workedMinutes),
    })),
  }),
};

export const staff: Mechanism<'staff'> = {
  initial,
  open(turn) {
    const { opening, roles } = turn.spec.staff;
    for (const { id, sharesPpm } of opening.departments) {
      turn.emit({ type: 'time-shared', subject: id, sharesPpm });
      turn.emit({ type: 'pay-set', subject: id, payPpm: PPM, fromDay: 0 });
    }
    const longestServingFirst = opening.people.toSorted((a, b) => b.tenureDays - a.tenureDays);
    for (const { role, count, tenureDays } of longestServingFirst) {
      const { department } = byId(roles, role);
      for (const id of freeIds(turn, role, count)) {
        join(turn, { id, role, department, contractor: false }, 0 - tenureDays);
      }
    }
  },
  decide,
  intervene: {
    resign(turn, { role, count }, occasion) {
      for (const person of staying(turn, occasion.named(role)).slice(0, count)) {
        giveNotice(turn, person, 'resigned', occasion.cause);
      }
    },
  },
  advance: { people: runPeople },
  evolve,
  publish,
  accrue(reading) {
    let wagesCents = 0;
    let contractorsCents = 0;
    for (const group of reading.state.staff.payGroups) {
      const { contractor, salaryCents, count } = group;
      if (contractor) contractorsCents += count * scale(salaryCents, 1, 365);
      else
        wagesCents += count * dailyWageCents(reading.spec, salaryCents, payPpmOf(reading, group));
    }
    return [
      transfer('wages', 'accrued-payroll', wagesCents),
      transfer('contractors', 'accrued-vendors', contractorsCents),
    ];
  },
  tally(figures, { state }) {
    figures.staff = countEmployees(state.staff);
  },
  brief,
};
