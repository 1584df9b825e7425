import { UserError } from '../../core/errors';
import type { Provider, ProviderOptions } from '../provider';
import type { Vendor } from './spec';

type Maker = (id: string, options: ProviderOptions) => Provider;

/** Loaded on demand, so that a start without a model pays for no SDK. */
const MAKERS: Partial<Record<Vendor, () => Promise<Maker>>> = {
  ollama: async () => (await import('./ollama')).ollamaProvider,
  'claude-code': async () => (await import('./claudeCode')).claudeCodeProvider,
};

/** Makes no request, and needs no key until one is made. */
export async function createProvider(
  { vendor, id }: { vendor: Vendor; id: string },
  options: ProviderOptions,
): Promise<Provider> {
  if (vendor === 'vscode')
    throw new UserError(`vscode/${id} exists only in the editor. Scan from there, or choose another model.`);
  const load = MAKERS[vendor];
  if (!load) throw new UserError(`This build has no provider for ${vendor}.`);
  return (await load())(id, options);
}
