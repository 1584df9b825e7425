// Which inputs of a function its SDK fills in, so that the model never sees them.

import { sourceOf, type Expression, type Input, type Signature } from '../reading/expression';
import { jsonTypeOf } from '../reading/writtenTypes';
import type { Lookup } from './language';

const MAX_DEPTH = 8;

const PYTHON_DEPENDENCIES =
  /^(Depends|Progress|TokenClaim|Current(Context|FastMCP|Request|Headers|AccessToken|Docket|Worker))$/;
const JAVA_TYPES =
  /\b(ToolContext|CallToolRequest|Mcp(Meta|TransportContext|(Sync|Async)(ServerExchange|RequestContext)))$/;
const CSHARP_TYPES =
  /^(\w+\.)*(CancellationToken|I?McpServer|ClaimsPrincipal|HttpClient|ILogger|IProgress|RequestContext)\b/;
/** An interface, or a name that services have. */
const CSHARP_SERVICES = /^(\w+\.)*(I[A-Z][a-z]\w*|\w*(Client|Context|Service))\??$/;

const isMarked = ({ marks }: Input, names: RegExp): boolean =>
  marks.some((mark) => 'name' in mark && names.test(mark.name));

/** Whether a type, as written at `place`, is the SDK's context, an alias of it or a subclass. */
function isPythonContext(
  written: string,
  place: Expression,
  lookup: Lookup,
  within: readonly Expression[] = [],
): boolean {
  // An alias may name itself, and many times over.
  if (within.length > MAX_DEPTH || within.includes(place)) return false;
  if (jsonTypeOf(written) !== undefined || /\bLiteral\[/.test(written)) return false;
  const { module, start, end } = place;
  const type = written.replace(/(Annotated\[[^,]*),[^]*/, '$1');
  return (type.match(/\w+/g) ?? []).some((name) => {
    if ((module.imports.get(name)?.name ?? name) === 'Context') return true;
    const value = lookup.value({ kind: 'name', name, module, start, end });
    if (value.kind === 'name' && value.name === name) return name.endsWith('Context');
    const origins = value.kind === 'record' ? (value.bases ?? []) : value.kind === 'function' ? [] : [value];
    return origins.some((origin) => isPythonContext(sourceOf(origin), origin, lookup, [...within, place]));
  });
}

export function isInjectedInPython(input: Input, signature: Signature, lookup: Lookup): boolean {
  const isDependency = input.marks.some(
    (mark) =>
      mark.kind === 'call' && PYTHON_DEPENDENCIES.test(mark.name) && lookup.callee(mark)?.kind !== 'record',
  );
  return isDependency || isPythonContext(input.type, signature.name, lookup);
}

export function isInjectedInJava(input: Input): boolean {
  return JAVA_TYPES.test(input.type) || isMarked(input, /^McpProgressToken$/);
}

export function isInjectedInCSharp(input: Input): boolean {
  if (CSHARP_TYPES.test(input.type) || isMarked(input, /^From(Keyed)?Services$/)) return true;
  // Which types are registered as services shows only when the server runs.
  return CSHARP_SERVICES.test(input.type) && !input.doc && !isMarked(input, /^Description$/);
}
