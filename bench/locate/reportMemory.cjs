// Loaded into the worker: prints its peak resident memory, in kilobytes, as it ends.
process.on('exit', () => console.log(process.resourceUsage().maxRSS));
