import { formatLocation, type Location } from '../text/text';

/** A way out that is a flag on the command line, and a setting or a command in the editor. */
export type Remedy =
  | 'timeout'
  | 'modelTimeout'
  | 'limits'
  | 'writer'
  | 'endpoint'
  | 'nameServer'
  | 'chooseServer'
  | 'nameSkills'
  | 'nameSuite'
  | 'findSuite'
  | 'nameConfig'
  | 'nameUrl'
  | 'signIn'
  | 'giveToken'
  | 'ownClient'
  | 'askServer'
  | 'leaveOut'
  | 'newSnapshot'
  | 'newBaseline'
  | 'moreTools'
  | 'queryKey'
  | 'expectKey'
  | 'oneTool'
  | 'morePicks'
  | 'wholeMenu'
  | 'skipCache'
  | 'takeUpBatch'
  | 'prompted';

/** One front end's sentence for each remedy that it offers. */
export type Remedies = Partial<Record<Remedy, string>>;

/** A fault that the user can fix. The message gives the cause and the way out, and needs no stack trace. */
export class UserError extends Error {
  override readonly name: string = 'UserError';

  constructor(
    message: string,
    readonly location?: Location,
    readonly remedy?: Remedy,
    /** The first line without its subject, for a place that names the subject already. */
    readonly brief?: string,
  ) {
    super(message);
  }
}

/** What the work gives, or the fault that the user can fix. Anything else that it throws is a bug, and is thrown on. */
export function attempt<T>(work: () => T): T | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** The error with its remedy spelt out. That follows the first line, as further lines are details. */
export function withRemedy(error: UserError, remedies: Remedies): UserError {
  const sentence = error.remedy && remedies[error.remedy];
  if (!sentence) return error;
  const [cause = '', ...details] = error.message.split('\n');
  const brief = error.brief && `${error.brief} ${sentence}`;
  return new UserError([`${cause} ${sentence}`, ...details].join('\n'), error.location, undefined, brief);
}

/** The same for a sentence that is no error. */
export function advised(sentence: string, remedy: Remedy, remedies: Remedies = {}): string {
  return [sentence, remedies[remedy]].filter(Boolean).join(' ');
}

export function describeError(error: unknown, remedies: Remedies = {}): string {
  if (!(error instanceof UserError)) return error instanceof Error ? error.message : String(error);
  const { message, location } = withRemedy(error, remedies);
  return location ? `${formatLocation(location)}: ${message}` : message;
}

/** Gives `location` to a fault of the user's that has no place of its own. */
export function locatedAt<T>(location: Location, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError && !error.location ? new UserError(error.message, location) : error;
  }
}

/** For work whose failure tells nothing but that there is no result. */
export function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}
