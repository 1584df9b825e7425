# A large suite in four jobs, and one comment. Put the repository that holds routelens in place of OWNER/routelens.
name: routelens in shards
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - run: npm ci && npm run build --if-present
      - id: routelens
        uses: OWNER/routelens@main
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        with:
          model: anthropic/claude-haiku-5-5
          shard: ${{ matrix.part }}/4
          # Each shard confirms its own suspicions, as the merge asks no model.
          baseline: routelens.baseline.json
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.part }}
          path: ${{ steps.routelens.outputs.report }}
  merge:
    needs: shard
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
      - uses: OWNER/routelens@main
        with:
          model: anthropic/claude-haiku-5-5
          merge: ${{ runner.temp }}/shards
          baseline: routelens.baseline.json
          fail-under: 80
