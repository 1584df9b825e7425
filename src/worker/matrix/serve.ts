import { matrixRequest } from '../../protocol/worker';
import { subjectHandlers } from '../answering';
import type { Session } from '../session';
import { matrixState } from './state';

/** Answers what the matrix page asks. */
export function serveMatrix(session: Session): void {
  const onSubject = subjectHandlers(session);
  onSubject(matrixRequest, matrixState);
}
