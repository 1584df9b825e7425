// Usage: npm run bench:gate [-- RUNS [SHARE OF THE TIME THAT THE BROKEN ROUTE IS WRONG]]
import { SCENARIOS, simulate } from './simulation';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

async function main([runs = '1000', wrong = '0.9']: string[]) {
  console.log(
    `| Scenario, ${runs} runs | Falsely red | Caught | Baselines with a stray sample | Samples a run |`,
  );
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const { falselyRed, caught, strayBaselines, meanSamples } = await simulate(
      scenario,
      Number(runs),
      Number(wrong),
    );
    const shares = [falselyRed, caught, strayBaselines].map(percent);
    console.log(`| ${name} | ${shares.join(' | ')} | ${Math.round(meanSamples)} |`);
  }
}

void main(process.argv.slice(2));
