import path from 'node:path';
import v8 from 'node:v8';
import { ProposedFeatures, createConnection } from 'vscode-languageserver/node';
import { useProxy } from '../app/proxy';
import { serve } from './server';

// On a machine with much memory, V8 lets garbage grow to four times the live objects, and the process keeps that size.
v8.setFlagsFromString('--heap-growing-percent=100');

void useProxy().then(() => serve(createConnection(ProposedFeatures.all), path.join(__dirname, 'assets')));
