/** What a request is about, in words that can stand in a description. */
export interface KeyTerm {
  /** A topic can follow "questions about"; an action starts with a gerund, as in "renewing loans". */
  kind: 'topic' | 'action';
  text: string;
  /** An action without its object: "rolling back". It is the whole text where the object was a name. */
  doing?: string;
  /** The dictionary forms of its content words. An action's verb comes first, and the head noun last. */
  roots: string[];
}
