// Loaded into every test and each program that it starts, so that a missing variable fails a test and asks no real model.
const HOSTED = ['api.anthropic.com', 'api.openai.com', 'generativelanguage.googleapis.com'];
const OLLAMA_PORT = '11434';

function guard(send) {
  return async function guardedFetch(request, options) {
    const { hostname, port, origin } = new URL(request.url ?? request);
    if (HOSTED.includes(hostname) || port === OLLAMA_PORT)
      throw new Error(`A test asked ${origin}. Point the provider at a loopback server.`);
    return send(request, options);
  };
}

globalThis.fetch = guard(globalThis.fetch);
module.exports = { guard };
