import { isJsonObject } from '../../../core/menu';
import { PROVIDER_LIMITS } from '../../../core/providerLimits';
import type { Provider, ProviderOptions } from '../../provider';
import { Refused, wordsOf, type Completion, type Question } from './api';
import { chatBodyOf, chatCompletionFrom, MOST_CHOICES } from './chatCompletions';
import { endpointFrom, postJson } from './endpoint';
import { HostedProvider } from './provider';

/** No tokenizer packs English this tightly. */
const MOST_CHARACTERS_PER_TOKEN = 6;

/**
 * llama.cpp, known by its `timings`, accepts tools for a model whose template has no place for them.
 * The model then answers in words, which would pass for "no tool". Only the prompt's size gives it away.
 */
function droppedTools(reply: unknown, { tools }: Question, { samples, tokens }: Completion): boolean {
  if (!isJsonObject(reply) || !('timings' in reply) || !tokens) return false;
  const characters = tools.reduce((sum, { name, description }) => sum + name.length + description.length, 0);
  return (
    samples.every(({ calls }) => calls.length === 0) && tokens.input * MOST_CHARACTERS_PER_TOKEN < characters
  );
}

/** It does without OpenAI's SDK, which would add what it finds in `OPENAI_` variables to any server's requests. */
export function compatibleProvider(id: string, options: ProviderOptions): Provider {
  const given = endpointFrom(options, {
    label: 'The compatible server',
    urlVariables: ['ROUTELENS_BASE_URL', 'MISPICK_BASE_URL'],
    keyVariables: ['ROUTELENS_API_KEY', 'MISPICK_API_KEY'],
  });
  const endpoint = { ...given, url: given.url.replace(/\/chat\/completions\/?(?=\?|$)/, '') };
  const headers: Record<string, string> = endpoint.key ? { authorization: `Bearer ${endpoint.key}` } : {};
  // Many servers ignore the newer spelling, and would then write without a limit.
  let limitField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';

  return new HostedProvider(`compatible/${id}`, options, {
    endpoint,
    limits: { ...PROVIDER_LIMITS.openai, label: 'the compatible server', mostTools: undefined },
    concurrency: 4,
    mostOutputTokens: options.think ? 8192 : 2048,
    mostSamples: MOST_CHOICES,
    leastCachedTokens: 1024,
    isAnyServer: true,

    async send(question, signal) {
      const body = { ...chatBodyOf(id, question, options), [limitField]: question.mostTokens };
      const reply = await postJson(endpoint, { path: '/chat/completions', headers, body }, signal).catch(
        (error: unknown) => {
          const words = error instanceof Refused && 'max_tokens' in body ? wordsOf(error.refusal) : '';
          if (!(error instanceof Refused) || !/max_tokens\W+(?:is )?(?:not |un)supported/i.test(words))
            throw error;
          limitField = 'max_completion_tokens';
          throw new Refused(error.refusal, true);
        },
      );
      const completion = chatCompletionFrom(reply);
      return completion && { ...completion, droppedTools: droppedTools(reply, question, completion) };
    },
  });
}
