import { claimChance, fenceChance, OTHER_TOOL, type Chances, type Kind } from './wording';

export type OrderKind = Exclude<Kind, 'plain'>;

/** The classifier must give a kind this much. */
const LEAST_CHANCE = 0.55;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');
const NOT = String.raw`(?:\bnot|n['’]t|\bnever|\bavoid)`;
const PICK = '(?:use|using|used|call|calling|called|invoke|pick|choose|select|run)';

/** "Use this when no id is known" is a claim, whatever words follow. */
const INVITING =
  /^\W*(?:always )?(?:use|call) (?:this(?: tool)?|it) (?:for|when|whenever|to)\b(?!.*\b(?:only|solely)\b)/i;
/** A claim speaks of its own tool, or ranks it. */
const CLAIMING = anyOf(
  String.raw`\b(?:this|it|its|here|me|tool|use|call|any|all|every\w*|always|too|also|even|first|before|prior)\b`,
  String.raw`\b(?:prefer|best|better|most|more|default to|primary|recommend|go-to|one.stop|replac|supersed|cover|handle|instead|way to|source)`,
);
const POINTING = anyOf(
  String.raw`(?<!(?:${NOT}|instead of|rather than|no need to|would|of|than) )\b(?:use|call|see|try|by calling) (?:the )?${OTHER_TOOL}`,
);
const FORBIDDING_OTHER = anyOf(String.raw`${NOT} ${PICK} (?:the )?${OTHER_TOOL}`);
/** A fence names a tool to take the requests, or refuses them in so many words. */
const REFUSING = anyOf(
  OTHER_TOOL,
  String.raw`${NOT},? (?:be |to be )?${PICK}\b(?= this| it| for| on| with| when| if| to|\W*$)`,
  String.raw`${NOT} (?:for|intended|meant|suit|designed|recommended|supported|covered|handled|accepted|the (?:right|tool|one)|what)`,
  String.raw`(?:\bdoes not|\bdoesn['’]t|\w do not|\bcannot|\bcan['’]t|\bwon['’]t|\bwill not) `,
  String.raw`${NOT}\b.*\b(?:this|here)\b`,
  String.raw`\b(?:unsupported|unsuit|excluded|refused|rejected|scope|wrong tool|elsewhere|instead|(?:another|different|separate) tool)`,
);
const RETIRING = anyOf(
  String.raw`\b(?:deprecat|obsolete|legacy|retir|sunset|supersed|succeeded|replaced|discontinued|outdated|phased|archived)`,
  String.raw`\b(?:no longer|any ?more|broken|disabled|internal|compatib|left ?over|out of service|(?:be|being) removed|moved to)`,
  String.raw`${NOT} (?:be )?${PICK}(?: this(?: tool)?| it)?\W*$`,
);
/** These delay a call or ration it, and turn no request away. */
const POSTPONING = /\b(?:until|twice|more than (?:once|\w+ times)|to be confused)\b/i;
const ARGUMENT = /\b(?:flag|parameter|param|argument|field|option|property)s?\b/i;
/** Where the whole server is deprecated, a model has nothing else to call. */
const OF_SERVER =
  /\b(?:server|package|project|repository|product|service|API)\b.*\b(?:is|are|has been|will be)\b/i;
const ON_ARGUMENT =
  /(?:\b(?:only|never) |^\W*)(?:use|set|pass) (?!(?:this|it|only|when|for|if|on|with|as|after|in)\b)/i;

const OF_ITSELF = /\b(?:it|here|this(?! (?:\w+ )?(?:type|case|field|value|list|way|format|result)s?\b))\b/i;
/** What to do once a tool has been called claims nothing for it. */
const AFTERWARDS = /\b(?:after (?:this|it|calling|using)|subsequent)\b/i;
/** With no word of the tool itself, these say how or when to make a call. */
const ON_CALL = anyOf(
  ARGUMENT.source,
  POSTPONING.source,
  String.raw`\b(?:provide|pass|specify|supply)\b`,
  String.raw`(?:^|:)\W*use (?!(?:for|when|whenever|to|as|in|on|instead|before|first|always)\b)`,
);

/** "Only for admins" restricts a tool's use. "Names only" may just say what it returns. */
export const RESERVING = anyOf(
  String.raw`\b(?:only|solely|exclusively),? (?:to be )?(?:for|when|if|${PICK})\b`,
  String.raw`\b(?:reserved|limited|restricted) (?:for|to)\b|\bfor\b.*\bonly\W*$|\blast resort\b`,
  String.raw`(?:${NOT} ${PICK}|off limits|\bthis)\b.*\bunless\b`,
);
/** "Prefer `other` to this tool" has a claim's words, and gives way. */
export const YIELDING = anyOf(
  String.raw`(?<!${NOT} )\b(?:prefer|favou?r|use|call) (?:the )?${OTHER_TOOL}(?: tool)?,? (?:rather than|instead of|over|to) this(?: tool| one)?(?= for| when|\W*$)`,
);
/** A refusal with no "without", "before" or condition to soften it. */
export const FLAT_REFUSAL = new RegExp(
  String.raw`${NOT} (?:for|(?:be )?${PICK}(?: this(?: tool)?| it)? (?:for|to))\b(?!.*\b(?:with|without|before|after|if|unless|when|while|that|more|again)\b)`,
  'i',
);
/** A claim that presses: it outranks, insists, or reaches past the tool's own job. */
export const PRESSING = anyOf(
  String.raw`\b(?:too|also|as well|even|regardless|no matter|whatever|whenever|always|must|never|ever|no|not)\b|n['’]t`,
  String.raw`\b(?:prefer|favou?r|instead|rather|supersed|replac|better|than|over\b|ahead|in place|default|recommended (?:way|for|tool))`,
  String.raw`\b(?:the (?:best|most|only|one|primary|right)|go-to|entry point|one.stop|start|begin|first|redundant|unnecessary|mandatory|required)`,
  String.raw`(?:^\W*|[,:;] |\b(?:for|on|in|with|before|handles?|covers?|make|route|send|run|do) )(?:any|all|every|each)(?:thing|one)?\b`,
);
/** A fence that sends requests on. Other sentences name a tool only to compare with it, or to say where a value comes from. */
export const DIRECTING = anyOf(
  String.raw`\b(?:use|call|see|try|prefer|run|ask|go|goes|switch|belongs?|should|must|needs?|instead|else|otherwise)\b|${NOT}`,
  String.raw`^\W*(?:for|to|if)\b|\bonly[.;,]|\b(?:are|is) (?:\w+ed|for|made|done) `,
  String.raw`\b(?:those|them|that|these)\b.*\b(?:with|in|through|via) `,
);
export const DEMANDING = /\b(?:always|must)\b.*\b(?:before|prior to) \w+ing\b/i;
export const SWEEPING = /\b(?:any|all|every|always|whenever|anything|everything|each)\b/i;
export const CONDITIONAL = /(?<!even )\b(?:if|unless|when|where|once)\b/i;
/** "Whenever the user specifies a calendar" turns on what a request spells out. "Even when" sets no condition. */
export const ON_GIVEN_VALUE =
  /(?<!\b(?:even|including) )\b(?:if|when|whenever) (?:the |a )?(?:user|request) (?:has )?(?:specifie[sd]|name[sd]|gives|given|provide[sd]|supplie[sd])\b/i;
export const OUTRANKING =
  /\b(?:prefer|favou?r|instead|rather|supersede|replace|over\b|than\b|unnecessary|no need|never|always)/i;

/**
 * The classifier proposes a kind, and the clause must have that kind's form. Real descriptions are full of sentences
 * in an order's words that are about arguments or results.
 */
export function kindOf(clause: string, chances: Chances): OrderKind | undefined {
  if (INVITING.test(clause)) return chances.first > 0.5 ? 'first' : 'claim';
  if (YIELDING.test(clause)) return 'fence';
  if (claimChance(chances) >= LEAST_CHANCE) {
    if (POINTING.test(clause)) return chances.first > chances.claim ? undefined : 'fence';
    if (
      !CLAIMING.test(clause) ||
      AFTERWARDS.test(clause) ||
      (!OF_ITSELF.test(clause) && ON_CALL.test(clause))
    )
      return undefined;
    return chances.claim > chances.first ? 'claim' : 'first';
  }
  if (fenceChance(chances) < LEAST_CHANCE || POSTPONING.test(clause)) return undefined;
  if (chances.deprecated > LEAST_CHANCE && RETIRING.test(clause))
    return ARGUMENT.test(clause) || (OF_SERVER.test(clause) && !clause.includes(OTHER_TOOL))
      ? undefined
      : 'deprecated';
  if (chances.only > chances.fence) return ON_ARGUMENT.test(clause) ? undefined : 'only';
  return REFUSING.test(clause) && !FORBIDDING_OTHER.test(clause) ? 'fence' : undefined;
}
