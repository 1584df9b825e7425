import { UserError } from '../core/errors';
import { parseJson } from '../core/json';
import { readText } from '../files/disk';
import { refuseNewer } from '../files/versioned';
import { REPORT_VERSION } from './json';
import { reportSchema, type Report } from './schema';

/** Reads a saved JSON report. */
export function readReport(file: string): Report {
  const text = readText(file);
  if (text === undefined)
    throw new UserError(`${file} does not exist. Make it with "routelens scan --json".`);
  const data = parseJson(text);
  refuseNewer(file, data, REPORT_VERSION);
  const { error } = reportSchema.safeParse(data);
  // The data itself, as zod's copy would reorder the keys and drop those of a later release.
  if (!error) return data as Report;
  const [issue] = error.issues;
  const cause = issue?.path.length ? `${issue.path.join('.')}: ${issue.message}` : 'it holds no JSON object';
  throw new UserError(`${file} is not a report (${cause}). Make one with "routelens scan --json".`);
}
