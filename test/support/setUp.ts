import path from 'node:path';
import { VARIABLES } from '../../src/routers/providers/variables';
import './noDefaultEndpoints.cjs';

// A developer's own keys and endpoints must neither be used nor change a result.
const providers = Object.values(VARIABLES).flatMap((names) => [...names.keyVariables, ...names.urlVariables]);
for (const name of [...providers, 'OLLAMA_HOST']) delete process.env[name];

const preload = `--require ${JSON.stringify(path.join(import.meta.dirname, 'noDefaultEndpoints.cjs'))}`;
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} ${preload}`;
