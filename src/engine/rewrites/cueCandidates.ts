import type { DescriptionEdit } from '../../core/site';
import type { keyTermCandidates } from './keyTermCandidates';
import { withCues } from './keyTerms/cues';
import { vocabularyOf } from './keyTerms/selection';

/** Plainer claims than the key terms give, for the requests whose grammar yields none that helps. Smallest first. */
export const cueCandidates: typeof keyTermCandidates = ({ menu, confusion, missed, keep }) => {
  const [loser, rival] = [confusion.expected, confusion.picked].map((name) =>
    menu.find((tool) => tool.name === name),
  );
  if (!loser) return [];
  const isSaid = vocabularyOf([loser.description]);
  const isTaken = vocabularyOf([...keep, rival?.name ?? '', rival?.description ?? '', loser.description]);
  const texts = [
    withCues(loser.description, missed, isTaken, 1),
    withCues(loser.description, missed, isTaken),
    withCues(loser.description, missed, isSaid),
  ];
  return [...new Set(texts)].flatMap((after): DescriptionEdit[][] =>
    after === undefined ? [] : [[{ tool: loser.name, before: loser.description, after }]],
  );
};
