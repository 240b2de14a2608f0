name: npm

# On npmjs.com, name this workflow as the package's trusted publisher. It then needs no token.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./web/package/package.json").version')"
      - run: apt-get update && apt-get install --yes --no-install-recommends chromium
      # The build puts the licences and the third-party notices into the package, and the tests look for them.
      - run: npm --prefix web run build
      - run: npm --prefix web test
      - name: Pack
        working-directory: web/package
        # npm accepts the package's provenance only if it names the repository that built it.
        run: |
          npm pkg set repository.type=git repository.directory=web/package \
            repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm pack
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: web/package/slipmaze-*.tgz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: npm
      - run: npm publish ./slipmaze-*.tgz --access public
