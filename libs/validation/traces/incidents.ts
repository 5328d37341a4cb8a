// How long incidents last.
import { z } from 'zod';
import { InputError } from '#protocol';
import { quantile } from '#statistics';
import { decimal, rowsOf, type Trace } from './trace.js';

const HARMFUL = ['minor', 'major', 'critical'];

const row = z.object({
  duration_minutes: decimal,
  impact: z.enum([...HARMFUL, 'none', 'maintenance']),
});

export const incidents: Trace = {
  file: 'github-incidents.csv',
  claim: 'github-incident-durations',
  derive(content) {
    const minutes = rowsOf(content, row)
      .filter(({ impact, duration_minutes }) => HARMFUL.includes(impact) && duration_minutes > 0)
      .map(({ duration_minutes }) => duration_minutes);
    if (minutes.length === 0) {
      throw new InputError('No minor, major or critical incident has a positive duration');
    }
    return {
      incidents: minutes.length,
      p25Minutes: quantile(minutes, 0.25),
      medianMinutes: quantile(minutes, 0.5),
      p75Minutes: quantile(minutes, 0.75),
      p90Minutes: quantile(minutes, 0.9),
      maxMinutes: quantile(minutes, 1),
    };
  },
};
