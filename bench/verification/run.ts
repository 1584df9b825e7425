// Usage: npm run bench:verification [-- RUNS [PART OF A SCENARIO'S NAME]]
import { quantile } from '../support/measure';
import { SCENARIOS, simulate } from './scenarios';

const VERDICTS = ['verified', 'passes', 'inconclusive', 'rejected', 'none'];

async function main([runs = '1000', only = '']: string[]) {
  console.log(
    `| Scenario, ${runs} runs | ${VERDICTS.join(' | ')} | Requests: median, 95th percentile, most | Estimate |`,
  );
  for (const [name, scenario] of Object.entries(SCENARIOS).filter(([title]) => title.includes(only))) {
    const { share, requests, estimate } = await simulate(scenario, Number(runs));
    const shares = VERDICTS.map((verdict) => `${(100 * share(verdict)).toFixed(1)}%`);
    const quantiles = [0.5, 0.95, 1].map((part) => quantile(requests, part));
    console.log(`| ${name} | ${shares.join(' | ')} | ${quantiles.join(', ')} | ${estimate} |`);
  }
}

void main(process.argv.slice(2));
