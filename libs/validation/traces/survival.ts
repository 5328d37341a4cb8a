// How a cohort's losses ease as it ages. A year's hazard is the percentage of those who began the
// year that are gone by its end, so constant churn would give a ratio of 1.
import { z } from 'zod';
import { InputError } from '#protocol';
import { decimal, rowsOf, type Figures, type Trace } from './trace.js';

const surviving = decimal.pipe(z.number().positive().max(100));
const row = z.object({
  year: decimal,
  regular_pct_surviving: surviving,
  high_end_pct_surviving: surviving,
});

function shapeOf(segment: string, levels: number[]): Figures {
  const lastYear = levels.length - 1;
  const level = (year: number) => Number(levels[year]);
  const hazard = (year: number) => 100 * (1 - level(year) / level(year - 1));
  const figures: Figures = {};
  for (const year of [1, 2, lastYear]) figures[`${segment}Year${year}`] = level(year);
  for (let year = 1; year <= lastYear; year++) {
    if (hazard(year) <= 0) {
      throw new InputError(
        `The ${segment} share must fall every year, and in year ${year} does not`,
      );
    }
    figures[`${segment}HazardYear${year}`] = hazard(year);
  }
  figures[`${segment}HazardRatio`] = hazard(1) / hazard(lastYear);
  return figures;
}

export const survival: Trace = {
  file: 'subscription-cohort-survival.csv',
  claim: 'cohort-survival',
  derive(content) {
    const rows = rowsOf(content, row).toSorted((one, other) => one.year - other.year);
    if (rows.length < 3 || rows.some(({ year }, index) => year !== index)) {
      throw new InputError('Give one row for each year from 0, up to year 2 at least');
    }
    const regular = rows.map((year) => year.regular_pct_surviving);
    const highEnd = rows.map((year) => year.high_end_pct_surviving);
    return { ...shapeOf('regular', regular), ...shapeOf('highEnd', highEnd) };
  },
};
