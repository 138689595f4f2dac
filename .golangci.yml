version: "2"

run:
  timeout: 15m
  # Several lint runs may share a machine; without this the second one fails.
  allow-parallel-runners: true

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - govet
    - ineffassign
    - misspell
    - nilnesserr
    - noctx
    - nolintlint
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars

  settings:
    errcheck:
      # A failed write to a terminal or a progress line has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -QF1001 # De Morgan's form is not always the clearer one
        - -QF1008 # naming an embedded field can be the clearer one

    # Imports point one way:
    #   httpapi → region → archive → tournament → play → access → store
    # with practice and coach above play. Each rule names the layers that lie
    # below one package and may therefore not import it. Tests may look upward
    # to build their fixtures.
    depguard:
      rules:
        pure:
          list-mode: lax
          files:
            - "**/internal/{game/engine,game/computer,race/rules,tournament/seating,tournament/standings}/*.go"
            - "**/internal/{files/*,tools/names,tools/optional,tools/problem}/*.go"
            - "!$test"
          allow:
            - contig/internal/game/computer
            - contig/internal/game/engine
            - contig/internal/tools/names
            - contig/internal/tools/optional
            - contig/internal/tools/problem
            - contig/internal/race/rules
            - contig/internal/files/roster
            - contig/internal/tournament/seating
            - contig/internal/files/spreadsheet
            - contig/internal/tournament/standings
          deny:
            - { pkg: contig/, desc: a pure package imports only other pure packages }
            - { pkg: database/sql, desc: a pure package knows nothing of the database }
            - { pkg: github.com/jackc, desc: a pure package knows nothing of the database }
            - { pkg: github.com/pressly/goose, desc: a pure package knows nothing of the database }
            - { pkg: net/http, desc: a pure package knows nothing of HTTP }
            - { pkg: github.com/labstack/echo, desc: a pure package knows nothing of HTTP }
            - { pkg: github.com/danielgtaylor/huma, desc: a pure package knows nothing of HTTP }
        standalone:
          files:
            - "**/internal/{store/live,machine/postgres}/*.go"
            - "!$test"
          deny:
            - { pkg: contig/, desc: live and postgres import no other package of this module }
        below-httpapi:
          files:
            - "**/internal/{access,files,game,race,store,tools,tournament,machine/backup,machine/postgres}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/httpapi, desc: httpapi is the top layer }
            - { pkg: github.com/labstack/echo, desc: only httpapi knows the web framework }
            - { pkg: github.com/danielgtaylor/huma, desc: only httpapi knows the web framework }
        below-region:
          files:
            - "**/internal/{tournament/archive,tournament,game/play,access,store}/*.go"
            - "!$test"
          deny:
            - { pkg: contig/internal/tournament/region, desc: region lies above this package }
        below-archive:
          files:
            - "**/internal/{tournament,game/play,access,store}/*.go"
            - "!$test"
          deny:
            - { pkg: contig/internal/tournament/archive, desc: archive lies above this package }
        below-tournament:
          files:
            - "**/internal/{game/play,access,store}/*.go"
            - "!$test"
          deny:
            - { pkg: contig/internal/tournament$, desc: tournament lies above this package }
            - { pkg: contig/internal/game/practice, desc: practice lies above this package }
            - { pkg: contig/internal/race$, desc: race lies above this package }
            - { pkg: contig/internal/game/coach, desc: coach lies above this package }
        below-play:
          files:
            - "**/internal/{access,store}/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/game/play, desc: play lies above this package }
        below-access:
          files:
            - "**/internal/store/**"
            - "!$test"
          deny:
            - { pkg: contig/internal/access, desc: access lies above this package }
        shipped:
          files:
            - "!$test"
            - "!**/internal/testkit/{apitest,browsertest,pgtest}/**"
          deny:
            - { pkg: contig/internal/testkit/pgtest, desc: only tests may use the test database }
            - { pkg: github.com/testcontainers, desc: the program itself needs no Docker }

  exclusions:
    generated: lax
    warn-unused: false
    paths:
      - node_modules
    rules:
      # Closing what was only read, or what a test made, cannot lose anything.
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)$'
      - linters: [noctx]
        path: _test\.go$

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - contig

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
