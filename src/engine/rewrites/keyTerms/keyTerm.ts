/** What a request is about, in words that can stand in a description. */
export interface KeyTerm {
  /** A topic can follow "questions about"; an action starts with a gerund, as in "renewing loans". */
  kind: 'topic' | 'action';
  text: string;
  /** The dictionary forms of its content words. */
  roots: string[];
}
