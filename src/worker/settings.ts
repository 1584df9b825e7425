import { z } from 'zod';
import { isCheckCode } from '../core/findings';

const schema = z.object({
  model: z.string().trim().min(1).catch('builtin'),
  modelFolder: z.string().trim().catch(''),
  ignore: z
    .array(z.unknown())
    .catch([])
    .transform((codes) => codes.filter(isCheckCode)),
  timeout: z.number().positive().max(86_400).catch(60),
});

export type Settings = z.infer<typeof schema>;

/** Reads the `routelens` section. A value that makes no sense gives way to its default. */
export function readSettings(section: unknown): Settings {
  return schema.safeParse(section).data ?? schema.parse({});
}
