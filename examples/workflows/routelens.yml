# Copy to .github/workflows/, and put the repository that holds routelens in place of OWNER/routelens.
name: routelens
on:
  pull_request:
  # The answers that are cached on the default branch serve every pull request, a fork's too.
  push:
    branches: [main]
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: routelens-${{ github.ref }}
  cancel-in-progress: true
jobs:
  routing:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: npm ci && npm run build --if-present
      - id: routelens
        uses: OWNER/routelens@main
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        with:
          model: anthropic/claude-haiku-5-5
          baseline: routelens.baseline.json
          fail-on-escalation: true
          compare-base: true
          args: --max-cost 1
      - if: ${{ !cancelled() && steps.routelens.outputs.report != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: routelens-report
          path: routelens-report.*
