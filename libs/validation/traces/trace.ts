// A trace is a CSV file of observations that the corpus does not hold, and the way from its rows to
// the figures of one claim.
import { CsvError, parse } from 'csv-parse/sync';
import { z } from 'zod';
import { InputError } from '#protocol';

export type Figures = Record<string, number>;

export interface Trace {
  file: string;
  claim: string;
  /** Unrounded. Throws an `InputError` that does not name the file. */
  derive(content: Buffer): Figures;
}

/** Unlike coercion, this does not take an empty cell for zero. */
export const decimal = z
  .string()
  .regex(/^-?\d{1,15}(\.\d+)?$/, 'Give a number in plain digits')
  .transform(Number);

export function rowsOf<Row extends z.ZodObject>(content: Buffer, row: Row): z.infer<Row>[] {
  const columns = (names: string[]) => {
    for (const needed of Object.keys(row.shape)) {
      if (names.filter((name) => name === needed).length === 1) continue;
      throw new InputError(`The first line must name the column ${needed} once, between commas`);
    }
    return names;
  };
  const rows: z.infer<Row>[] = [];
  try {
    parse(content, {
      columns,
      bom: true,
      trim: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record(record, { lines }) {
        const { data, error } = row.safeParse(record);
        const [issue] = error?.issues ?? [];
        if (issue) throw new InputError(`line ${lines}: ${issue.path.join()}: ${issue.message}`);
        if (data) rows.push(data);
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new InputError(error.message) : error;
  }
  if (rows.length === 0) throw new InputError('There are no rows');
  return rows;
}
