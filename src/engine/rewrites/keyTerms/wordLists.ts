const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Common words that the neighbouring languages do not share. */
export const ENGLISH_ONLY = set('the this that these those my our your what which with please');

/** Nouns that say nothing about what a request is for. */
export const EMPTY_NOUNS = set(`
  anything something everything nothing anyone someone everyone anybody somebody everybody nobody none
  thing stuff one bit lot kind sort type way couple bunch rest part piece whole top bottom end front back
  help thank thanks please hi hello hey info information detail question difference idea example favor favour need
  here there now time moment while look chance case set list overview rundown breakdown assistance
  anywhere somewhere everywhere mine yours ours other else person people guy gentleman lady man woman
  mum mom dad mother father son daughter wife husband friend family colleague
  upstairs downstairs inside outside purpose insight suggestion point plugin tool morning afternoon evening night
  second minute hour day week month year more less place`);

/** Adjectives that grade, count or point rather than classify. */
export const EMPTY_ADJECTIVES = set(`
  good great nice bad best worst cool fun interesting quick little few many much more most less several
  other another same last next previous first whole entire own certain specific particular such
  some any all every each only very just exact actual real proper right sure able possible relevant
  different various top simple brief detailed comprehensive main favorite favourite please
  following above popular perfect potential effective applicable useful helpful total wrong`);

/** Verbs that fit any tool. */
export const LIGHT_VERBS = set(`
  be have do get give show tell let want need like know see look help try go come say think wonder please
  provide find ask seem mean use thank hope assist suggest understand
  search suspect believe guess prefer love`);

/** Verbs that mean little without the rest of their clause: "put me in the queue". */
export const OPEN_VERBS = set('put keep bring turn');

/** Verbs that say something else with another object: to delete a line is not to delete a file. */
export const OBJECT_BOUND_VERBS = set(`
  add insert create make start set remove delete drop clear erase wipe send take leave run re-run`);

/** What follows one of these is the value of an argument, not the kind of request. */
export const VALUE_MARKERS = set(`
  about called named titled entitled saying says containing contains mentioning mentions mention
  matching regarding labelled labeled tagged like by`);

/** The tagger takes some of these for adjectives. */
export const PREPOSITIONS = set(`
  in on at to for from with without into onto under over inside outside near within across through between`);

/** Nouns whose modifier is usually a name: "the invoices folder". */
export const NAMED_THINGS = set(`
  file folder directory repo repository branch project table column page tab button field link
  namespace pod service deployment cluster channel package module function app album`);

/** Nouns with no plural in requests, beyond those that the tagger knows. */
export const MASS_NOUNS = set(`
  weather data metadata text code content memory space storage access usage feedback software mail
  documentation output input progress status stock work health advice
  humidity accessibility security performance maintenance availability traffic markdown`);

/** "How big" asks about size. */
export const QUALITIES: ReadonlyMap<string, string> = new Map([
  ['big', 'size'],
  ['large', 'size'],
  ['old', 'age'],
  ['far', 'distance'],
  ['fast', 'speed'],
  ['expensive', 'cost'],
]);
