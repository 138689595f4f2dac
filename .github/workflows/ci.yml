# docs/deploy.md says what each job is for. `make workflows` checks this file.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # .ci/run installs Debian's packages. The tests kill processes, whose orphans need an init to reap them.
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5 # Debian's is older than the web app needs
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The screens' tests measure layouts in Debian's fonts, so they are left to the check job.
      - run: go list ./... | grep -v /internal/web/tests | xargs go test -timeout 40m

  testcontainers:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    env:
      CONTIG_TEST_DB: docker
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test -short -timeout 30m ./...

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - name: Start it as docs/deploy.md says
        run: |
          echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
          echo "CONTIG_PUBLIC_URL=http://localhost:8080" >> .env
          docker compose up --detach --wait --wait-timeout 180
      - name: Make the first account, and a backup
        run: |
          code=$(docker compose logs contig | sed -n 's/.*#setup=\([[:alnum:]]*\).*/\1/p' | tail -n 1)
          jq -n --arg code "$code" '{invitation: $code, email: "first@example.org", password: "three dice and a pencil"}' |
            curl --fail-with-body --json @- http://localhost:8080/api/v1/accounts
          docker compose exec -T contig contig backup --force backup.zip
          docker compose cp contig:/home/contig/backup.zip .
          unzip -t backup.zip
      - if: failure()
        run: docker compose logs

  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from the tags
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: POSTGRES=download make release
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: bin/release/
          if-no-files-found: error
          compression-level: 0

  first-start:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, archive: linux-amd64.tar.gz }
          - { os: ubuntu-24.04-arm, archive: linux-arm64.tar.gz }
          - { os: macos-15-intel, archive: darwin-amd64.tar.gz }
          - { os: macos-15, archive: darwin-arm64.tar.gz }
          - { os: windows-2025, archive: windows-amd64.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/download-artifact@v5
        with:
          name: archives
          path: bin/release
      - name: Go from the archive to the first account
        env:
          ARCHIVE: ${{ matrix.archive }}
        run: go test ./deploy -v -run '^TestAFirstStartFromTheArchive$' -archive "../$(echo bin/release/contig-*-"$ARCHIVE")"
